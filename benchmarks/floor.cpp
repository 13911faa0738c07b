// benchmark-floor LIST: the file operations of a job, and none of its work, on every core.
//
// LIST holds pairs of paths, each ended by a NUL: a source, and its output or nothing. Each source
// is read, and its bytes are written to the output through a temporary file. With --stat, as for a
// run that finds nothing changed, both are only asked for their times.

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include <fcntl.h>
#include <sched.h>
#include <sys/stat.h>
#include <unistd.h>

namespace {

struct File {
  std::string source;
  std::string output;
};

void expect(bool succeeded, const std::string& path) {
  if (succeeded) return;
  std::perror(path.c_str());
  std::_Exit(1);
}

void readSource(const std::string& path, std::string& bytes) {
  const int file = ::open(path.c_str(), O_RDONLY);
  struct stat status{};
  expect(file >= 0 && ::fstat(file, &status) == 0, path);
  bytes.resize(status.st_size);
  expect(::read(file, bytes.data(), bytes.size()) == status.st_size && ::close(file) == 0, path);
}

void writeOutput(const std::string& path, const std::string& bytes) {
  const std::string temporary = path + ".floor";
  const auto create = [&] { return ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0666); };
  int file = create();
  if (file < 0) {
    std::filesystem::create_directories(std::filesystem::path(path).parent_path());
    file = create();
  }
  expect(file >= 0 && ::write(file, bytes.data(), bytes.size()) == ssize_t(bytes.size()) &&
             ::close(file) == 0 && ::rename(temporary.c_str(), path.c_str()) == 0,
         path);
}

void inspect(const File& file) {
  struct stat status{};
  expect(::lstat(file.source.c_str(), &status) == 0, file.source);
  if (!file.output.empty() && file.output != file.source)
    expect(::lstat(file.output.c_str(), &status) == 0, file.output);
}

}  // namespace

int main(int argc, char** argv) {
  const bool onlyInspects = argc == 3 && std::string(argv[1]) == "--stat";
  if (argc != 2 && !onlyInspects) {
    std::fputs("usage: benchmark-floor [--stat] LIST\n", stderr);
    return 2;
  }
  std::ifstream list(argv[argc - 1]);
  expect(list.is_open(), argv[argc - 1]);
  std::vector<File> files;
  for (File file; std::getline(list, file.source, '\0') && std::getline(list, file.output, '\0');)
    files.push_back(file);

  cpu_set_t cores;
  expect(::sched_getaffinity(0, sizeof(cores), &cores) == 0, "sched_getaffinity");
  const size_t threads = CPU_COUNT(&cores);
  const size_t stride = (files.size() + threads - 1) / threads;
  std::atomic<size_t> next = 0;
  const auto work = [&] {
    std::string bytes;
    for (size_t turn = next++; turn < stride * threads; turn = next++) {
      // Far apart, since writers to one folder wait for each other.
      const size_t index = (turn % threads * stride) + (turn / threads);
      if (index >= files.size()) continue;
      if (onlyInspects) {
        inspect(files[index]);
        continue;
      }
      readSource(files[index].source, bytes);
      if (!files[index].output.empty()) writeOutput(files[index].output, bytes);
    }
  };
  std::vector<std::jthread> others;
  while (others.size() + 1 < threads) others.emplace_back(work);
  work();
}
