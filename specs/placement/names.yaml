# A device is `cpu`, `gpu` or `cuda` with an optional `:N`, or `meta`, in any letter case.
# Any other name, and a device that is not there, is a ValueError and never a silent CPU.
kind: placement
cases:
  - name: spellings_of_the_cpu
    each: {device: [cpu, CPU, "cpu:0", "CPU:0", "Cpu:0"]}
    steps: [{scope: $device, steps: [{create: x}]}]
    expect: {x: "cpu:0"}

  - name: spellings_of_the_first_gpu
    each: {device: [gpu, GPU, "gpu:0", "GPU:0", cuda, "CUDA:0"]}
    machine: {gpus: 1}
    steps:
      - scope: cpu
        steps: [{scope: $device, steps: [{create: x}]}]
    expect: {x: "gpu:0"}

  - name: cuda_keeps_its_index
    machine: {gpus: 2}
    steps: [{create: x, device: "cuda:1"}]
    expect: {x: "gpu:1"}

  - name: upper_case_keeps_its_index
    machine: {cpus: 2}
    steps: [{scope: "CPU:1", steps: [{create: x}]}]
    expect: {x: "cpu:1"}

  - name: meta_in_upper_case
    steps: [{scope: META, steps: [{create: x}]}]
    expect: {x: meta}

  - name: index_can_have_several_digits
    machine: {gpus: 12}
    steps: [{create: x, device: "gpu:11"}]
    expect: {x: "gpu:11"}

  - name: number_is_not_a_name
    steps: [{scope: 123}]
    raises: {type: ValueError, match: "Received: device_name='123'"}

  - name: other_types_are_not_names
    each: {device: [0, 1.5, true, [cpu], {$bytes: cpu}]}
    steps: [{scope: $device, steps: [{create: x}]}]
    raises: ValueError

  - name: none_is_not_a_name
    steps: [{scope: null, steps: [{create: x}]}]
    raises: ValueError

  - name: malformed_index_is_refused
    each: {device: ["cpu:", "cpu:x", "cpu:-1", "cpu:0:0", "cpu:00", "cpu:+0", "cpu:*"]}
    steps: [{scope: $device, steps: [{create: x}]}]
    raises: ValueError

  - name: stray_characters_are_refused
    each: {device: ["", " cpu", "cpu:0 ", "cpu: 0", "/CPU:0", "/device:CPU:0"]}
    steps: [{scope: $device, steps: [{create: x}]}]
    raises: ValueError

  - name: unknown_kind_is_refused
    each: {device: [abacus, "tpu:0", "cpux:0"]}
    steps: [{scope: $device, steps: [{create: x}]}]
    raises: ValueError

  - name: gpu_scope_needs_a_gpu
    each: {device: [gpu, "gpu:0", "cuda:0"]}
    steps: [{scope: $device, steps: [{create: x}]}]
    raises: ValueError

  - name: creating_on_a_gpu_needs_one
    steps: [{create: x, device: "gpu:0"}]
    raises: ValueError

  - name: moving_to_a_gpu_needs_one
    steps:
      - create: x
      - {move: x, device: "gpu:0", as: y}
    raises: ValueError

  - name: gpu_index_must_be_in_range
    each: {device: ["gpu:2", "gpu:256"]}   # 256 is 0 in a byte
    machine: {gpus: 2}
    steps: [{scope: $device, steps: [{create: x}]}]
    raises: ValueError

  - name: cpu_index_must_be_in_range
    each: {device: ["cpu:2", "cpu:9"]}
    machine: {cpus: 2}
    steps: [{scope: $device, steps: [{create: x}]}]
    raises: ValueError

  - name: index_of_a_real_gpu_is_not_a_name
    each: {device: [0, 1, true, 1.0, "0", "1"]}
    machine: {gpus: 2}
    steps: [{scope: $device, steps: [{create: x}]}]
    raises: ValueError

  - name: only_a_whole_name_in_ascii_matches
    # A pattern's `$` allows a last newline, and Python's `int` reads underscores and the digits of any script.
    each: {device: ["cpu\n", "cpu:0\n", "meta\n", "cpu:0\t", "cpu:0_0", "cpu:0.0", "cpu:\u0660", "cpu0", "xcpu:0", "cpu,cpu"]}
    steps: [{scope: $device, steps: [{create: x}]}]
    raises: ValueError

  - name: create_takes_every_spelling
    each: &spellings
      name, device: [[CPU, "cpu:0"], ["Cpu:0", "cpu:0"], ["GPU:1", "gpu:1"], ["Cuda:1", "gpu:1"], [META, meta], [Meta, meta]]
    machine: {gpus: 2}
    steps: [{create: x, device: $name}]
    expect: {x: $device}

  - name: move_takes_every_spelling
    each: *spellings
    machine: {gpus: 2}
    steps:
      - {create: x, device: "gpu:0"}
      - {move: x, device: $name, as: y}
    expect: {y: $device}

  - name: create_refuses_what_a_scope_refuses
    each: &refused
      device: ["", "cpu:", "cpu:-1", " cpu", abacus, "gpu:1"]
    machine: {gpus: 1}
    steps: [{create: x, device: $device}]
    raises: ValueError

  - name: move_refuses_what_a_scope_refuses
    each: *refused
    machine: {gpus: 1}
    steps:
      - {create: x, device: cpu}
      - {move: x, device: $device, as: y}
    raises: ValueError

  - name: bare_name_means_index_zero_in_every_step
    each:
      outer, name, first: [["gpu:1", gpu, "gpu:0"], ["gpu:1", cuda, "gpu:0"], ["cpu:1", cpu, "cpu:0"]]
    machine: {cpus: 2, gpus: 2}
    steps:
      - scope: $outer
        steps:
          - create: x
          - {create: named, device: $name}
          - {move: x, device: $name, as: moved}
          - {scope: $name, steps: [{create: scoped}]}
    expect: {x: $outer, named: $first, moved: $first, scoped: $first}
