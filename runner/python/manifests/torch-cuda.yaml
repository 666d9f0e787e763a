# Eager PyTorch with every array on the first GPU.
extends: torch
adapter: tenspec_worker.adapters.torch:TorchCuda
