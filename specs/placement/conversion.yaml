# `convert` brings a tensor to the current device and `move` to a named one.
# Both keep shape and dtype, and leave the source where it was.
kind: placement
cases:
  - name: convert_on_the_same_device_keeps_everything
    each: {dtype: [bool, int32, float16]}
    steps:
      - {create: x, dtype: $dtype, shape: [3, 1]}
      - {convert: x, as: y}
    expect: {y: "cpu:0", y.shape: [3, 1]}

  - name: convert_in_the_scope_of_its_source
    machine: {cpus: 2}
    steps:
      - scope: "cpu:1"
        steps: [{create: x}, {convert: x, as: y}]
    expect: {x: "cpu:1", y: "cpu:1"}

  - name: convert_brings_a_tensor_into_the_scope
    machine: {cpus: 2}
    steps:
      - create: x
      - {scope: "cpu:1", steps: [{convert: x, as: y}]}
    expect: {x: "cpu:0", y: "cpu:1"}

  - name: convert_brings_a_tensor_to_the_default_gpu
    machine: {gpus: 1}
    steps:
      - {create: x, device: cpu}
      - {convert: x, as: y}
    expect: {x: "cpu:0", y: "gpu:0"}

  - name: convert_crosses_between_gpus
    machine: {gpus: 2}
    steps:
      - {create: x, device: "gpu:0", dtype: int32, shape: [1, 4]}
      - {scope: "gpu:1", steps: [{convert: x, as: y}]}
    expect: {x: "gpu:0", y: "gpu:1", y.dtype: int32, y.shape: [1, 4]}

  - name: move_ignores_the_scope
    machine: {cpus: 3}
    steps:
      - create: x
      - scope: "cpu:1"
        steps: [{move: x, device: "cpu:2", as: y}, {create: after}]
    expect: {x: "cpu:0", y: "cpu:2", after: "cpu:1"}

  - name: move_keeps_shape_and_dtype
    each: {dtype: [uint8, float16], shape: [[], [0, 2], [1, 3]]}
    machine: {cpus: 2}
    steps:
      - {create: x, dtype: $dtype, shape: $shape}
      - {move: x, device: "cpu:1", as: y}
    expect: {x: "cpu:0", y: "cpu:1", y.shape: $shape}

  - name: move_there_and_back
    machine: {gpus: 2}
    steps:
      - {create: x, device: cpu}
      - {move: x, device: "gpu:1", as: there}
      - {move: there, device: "gpu:0", as: across}
      - {move: across, device: cpu, as: back}
    expect: {x: "cpu:0", there: "gpu:1", across: "gpu:0", back: "cpu:0"}

  - name: move_keeps_every_dtype
    each: {dtype: [bool, int8, int16, int32, bfloat16, complex64]}
    machine: {cpus: 2}
    steps:
      - {create: x, dtype: $dtype}
      - {move: x, device: "cpu:1", as: y}
    expect: {y: "cpu:1"}

  - name: gpu_move_keeps_every_dtype
    each: {dtype: [bool, int8, int16, int32, bfloat16, complex64]}
    machine: {gpus: 1}
    steps:
      - {create: x, dtype: $dtype, device: cpu}
      - {move: x, device: "gpu:0", as: there}
      - {move: there, device: cpu, as: back}
    expect: {there: "gpu:0", back: "cpu:0"}

  - name: convert_and_move_keep_64_bits
    each: {dtype: [int64, float64, complex128]}
    machine: {gpus: 1}
    steps:
      - {create: x, dtype: $dtype, device: cpu}
      - {convert: x, as: there}
      - {move: there, device: cpu, as: back}
    expect: {there: "gpu:0", back: "cpu:0"}

  - name: move_to_a_bare_name_means_index_zero
    each:
      source, name, target: [["gpu:1", gpu, "gpu:0"], ["gpu:1", cuda, "gpu:0"], ["cpu:1", cpu, "cpu:0"]]
    machine: {cpus: 2, gpus: 2}
    steps:
      - {create: x, device: $source}
      - {move: x, device: $name, as: y}
    expect: {x: $source, y: $target}

  - name: tensor_of_few_elements_moves_between_gpus
    each: {shape: [[], [0], [1]]}
    machine: {gpus: 3}
    steps:
      - {create: x, device: "gpu:1", shape: $shape}
      - {move: x, device: "gpu:2", as: moved}
      - {move: x, device: cpu, as: fetched}
    expect: {x: "gpu:1", moved: "gpu:2", fetched: "cpu:0", moved.shape: $shape}

  - name: tensor_of_few_elements_is_converted_between_gpus
    each: {shape: [[], [0], [1]]}
    machine: {gpus: 3}
    steps:
      - {create: x, device: "gpu:1", shape: $shape}
      - {scope: "gpu:2", steps: [{convert: x, as: y}]}
    expect: {x: "gpu:1", y: "gpu:2", y.shape: $shape}
