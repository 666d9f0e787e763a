# With every GPU hidden, a library starts, warns once and uses the CPU.
kind: placement
cases:
  - name: hidden_gpus_fall_back_to_cpu
    each: {hide: ["", "-1"]}
    machine: {gpus: 1, env: {CUDA_VISIBLE_DEVICES: $hide}}
    steps:
      - {create: x, using: random, shape: [3, 4]}
      - create: y
      - current: reported
    expect: {x: "cpu:0", y: "cpu:0", reported: "cpu:0"}
    warns: CPU device will be used by default

  - name: hidden_amd_gpus_fall_back_to_cpu
    machine: {gpus: 1, env: {HIP_VISIBLE_DEVICES: ""}}
    steps: [{create: x, using: random, shape: [3, 4]}]
    expect: {x: "cpu:0"}
    warns: CPU device will be used by default

  - name: index_past_the_last_gpu_falls_back_to_cpu
    machine: {gpus: 2, env: {CUDA_VISIBLE_DEVICES: "2"}}
    steps: [{create: x}]
    expect: {x: "cpu:0"}
    warns: CPU device will be used by default

  - name: arithmetic_works_after_the_fallback
    machine: {gpus: 2, env: {CUDA_VISIBLE_DEVICES: ""}}
    steps:
      - create: x
      - thread: [{create: y}]
      - {combine: [x, y], as: sum}
    expect: {x: "cpu:0", y: "cpu:0", sum: "cpu:0"}

  - name: hidden_gpu_cannot_be_asked_for
    machine: {gpus: 1, env: {CUDA_VISIBLE_DEVICES: ""}}
    steps: [{create: x, device: "gpu:0"}]
    raises: ValueError
