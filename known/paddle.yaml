# Faults of paddlepaddle-gpu 2.6.2, on a machine without a GPU.
version: 1
failures:
  - reason: "paddle.set_device('gpu') and to_tensor(1, place='gpu:0') end the process with status 255 instead of raising"
    kind: crashed
    cases:
      - placement/errors::missing_gpu_leaves_the_cpu_usable
      - placement/fallback_to_cpu::hidden_gpu_cannot_be_asked_for
      - placement/names::creating_on_a_gpu_needs_one
      - placement/names::gpu_scope_needs_a_gpu[*]
      - placement/names::moving_to_a_gpu_needs_one
