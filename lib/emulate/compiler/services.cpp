// The functions of ROCm's device libraries that talk to the host or to the texture units. The
// runtime takes their place.
#include <optional>

#include <llvm/ADT/StringSwitch.h>
#include <llvm/Demangle/Demangle.h>

#include "emulate/abi.h"
#include "emulate/compiler/lowering.h"
#include "support/llvm_compat.h"

namespace hipify::emulate {
namespace {

using namespace llvm;

constexpr StringLiteral kImagePrefix = "__ockl_image_";

const char* plainService(StringRef name) {
  return NameSwitch<const char*>(name)
      .when({"__ockl_printf_append_args", "__ockl_fprintf_append_args"}, "print_words")
      .when({"__ockl_printf_append_string_n", "__ockl_fprintf_append_string_n"}, "print_string")
      .when({"__ockl_dm_alloc"}, "allocate")
      .when({"__ockl_dm_dealloc"}, "deallocate")
      .otherwise(nullptr);
}

/// The file descriptor that a message begun by this function goes to, or 0.
int printsTo(StringRef name) {
  return NameSwitch<int>(name)
      .when({"__ockl_printf_begin", "__ockl_fprintf_stdout_begin"}, 1)
      .when({"__ockl_fprintf_stderr_begin"}, 2)
      .otherwise(0);
}

std::optional<abi::ImageShape> imageShape(StringRef suffix) {
  using enum abi::ImageShape;
  return StringSwitch<std::optional<abi::ImageShape>>(suffix)
      .Case("1Db", Buffer)
      .Case("1D", Line)
      .Case("1Da", Lines)
      .Case("2D", Plane)
      .Case("2Da", Planes)
      .Case("3D", Volume)
      .Case("CM", Cube)
      .Case("CMa", Cubes)
      .Default(std::nullopt);
}

Value* fourCoordinates(Builder& builder, Value* coordinates) {
  auto* vector = dyn_cast<FixedVectorType>(coordinates->getType());
  Value* four =
      Constant::getNullValue(FixedVectorType::get(coordinates->getType()->getScalarType(), 4));
  for (unsigned axis = 0; axis < (vector ? vector->getNumElements() : 1); ++axis) {
    four = builder.CreateInsertElement(
        four, vector ? builder.CreateExtractElement(coordinates, axis) : coordinates, axis);
  }
  return four;
}

/// Takes a name such as "sample_lod_2D". Gives null if that is not modelled.
Value* imageAccess(Lowering& lowering, CallInst& call, StringRef name) {
  auto [operation, suffix] = name.rsplit('_');
  const std::optional<abi::ImageShape> shape = imageShape(suffix);
  if (!shape) return nullptr;
  Builder builder(&call);
  const SmallVector<Value*> arguments(call.args());
  Value* where = lowering.text(lowering.where(call));
  Value* shapeCode = builder.getInt32(static_cast<uint32_t>(*shape));
  Type* result = call.getType();
  if (operation == "channel_data_type" || operation == "channel_order") {
    return lowering.call(builder, "image_" + operation, result, {where, arguments[0]});
  }
  const bool hasLevel = operation.consume_back("_lod");
  if (operation == "sample") {
    Value* level = hasLevel ? arguments[3] : ConstantFP::getZero(builder.getFloatTy());
    return lowering.call(
        builder, "image_sample", result,
        {where, arguments[0], shapeCode, fourCoordinates(builder, arguments[2]), level});
  }
  if (operation.consume_front("gather4")) {
    Value* channel = builder.getInt32(StringRef("rgba").find(operation));
    return lowering.call(builder, "image_gather", result,
                         {where, arguments[0], fourCoordinates(builder, arguments[2]), channel});
  }
  if ((operation != "load" && operation != "store") || suffix.starts_with("CM")) return nullptr;
  SmallVector<Value*> passed{where, arguments[0], shapeCode, fourCoordinates(builder, arguments[1]),
                             hasLevel ? arguments[2] : builder.getInt32(0)};
  if (operation == "store") passed.push_back(arguments.back());
  return lowering.call(builder, "image_" + operation, result, passed);
}

}  // namespace

bool isRuntimeService(StringRef name) {
  return plainService(name) || printsTo(name) || name.starts_with(kImagePrefix) ||
         name == "__ockl_call_host_function" || name.starts_with("__ockl_hostcall_");
}

void lowerRuntimeServices(Lowering& lowering, Function& function) {
  for (CallInst* call : instructionsOf<CallInst>(function)) {
    const Function* callee = call->getCalledFunction();
    if (!callee || !callee->isDeclaration() || callee->isIntrinsic()) continue;
    const StringRef name = callee->getName();
    Builder builder(call);
    Value* result = nullptr;
    if (const char* service = plainService(name)) {
      SmallVector<Value*> arguments{lowering.text(lowering.where(*call))};
      arguments.append(call->arg_begin(), call->arg_end());
      result = lowering.call(builder, service, call->getType(), arguments);
    } else if (const int descriptor = printsTo(name)) {
      result =
          lowering.meet(builder, "print_begin", call->getType(), {builder.getInt32(descriptor)});
    } else if (name.starts_with(kImagePrefix)) {
      result = imageAccess(lowering, *call, name.drop_front(kImagePrefix.size()));
    }
    if (result) {
      replace(*call, result);
    } else if (isRuntimeService(name)) {
      lowering.refuse(*call, name.str());
    } else if (!name.starts_with(abi::kSymbolPrefix)) {
      lowering.error(lowering.where(*call), "undefined device function " + demangle(name) +
                                                "; one in another file needs -fgpu-rdc");
    }
  }
}

}  // namespace hipify::emulate
