# NumPy code under torch.compile, which runs it through the same layer as the eager adapter.
extends: torch
adapter: tenspec_worker.adapters.torch:TorchCompile
env:
  # Any backend of torch.compile. `inductor` also generates code, and takes seconds a case.
  TENSPEC_TORCH_COMPILER: aot_eager
profile:
  # Each layout is one more compilation of kernels that the eager adapter runs in that layout already.
  layouts: []
  # Dynamo leaves to NumPy what the layer lacks.
  remove_rules: [missing-arguments, fixed-shapes, no-overlapping-writes, native-operands, native-promotion]
