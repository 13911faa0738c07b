#include "hipify/check.h"
#include "report/html_page.h"
#include "support/text.h"

namespace hipify {

std::string toHtml(const CheckResult& result) {
  // With no `<` in the data, nothing in it can end the script element.
  return replaceAll(kHtmlPage, "@DATA@", replaceAll(toJson(result), "<", "\\u003c"));
}

}  // namespace hipify
