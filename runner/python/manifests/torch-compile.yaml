# NumPy code under torch.compile, which runs it through the same layer as the eager adapter.
extends: torch
adapter: tenspec_worker.adapters.torch:TorchCompile
env:
  # Any backend of torch.compile. `inductor` also generates code, and takes seconds a case.
  TENSPEC_TORCH_COMPILER: aot_eager
profile:
  layouts: []
