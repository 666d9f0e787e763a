# A moved tensor keeps its dtype, shape and every bit. The source stays where it was, and a copy to
# the CPU has finished when the move returns.
kind: containers
cases:
  - name: bare_tensor_moves
    machine: {gpus: 1}
    input: {$tensor: [[1, 2, 3], [4, 5, 6]], dtype: int32}
    apply: {to_device: "gpu:0"}
    expect: {$tensor: [[1, 2, 3], [4, 5, 6]], dtype: int32, device: "gpu:0"}
    same_object: false

  - name: tensor_on_the_cpu_already_is_not_copied
    input: {$tensor: [1, 2], dtype: int32}
    apply: {to_device: cpu}
    expect: {$tensor: [1, 2], dtype: int32}
    same_object: true

  - name: tensor_on_the_gpu_already_is_not_copied
    machine: {gpus: 2}
    input: {$tensor: [1, 2], dtype: int32, device: "gpu:1"}
    apply: {to_device: "gpu:1"}
    expect: {$tensor: [1, 2], dtype: int32, device: "gpu:1"}
    same_object: true

  - name: tensors_gather_from_every_device
    each: {device: ["cpu:0", "gpu:0", "gpu:1"]}
    machine: {gpus: 2}
    input:
      - {$tensor: [1], dtype: int32}
      - {$tensor: [2], dtype: int32, device: "gpu:0"}
      - {$tensor: [3], dtype: int32, device: "gpu:1"}
    apply: {to_device: $device}
    expect:
      - {$tensor: [1], dtype: int32, device: $device}
      - {$tensor: [2], dtype: int32, device: $device}
      - {$tensor: [3], dtype: int32, device: $device}

  - name: tensors_gather_from_every_host_device
    machine: {cpus: 3}
    input: [{$tensor: [1], dtype: int32, device: "cpu:2"}, {$tensor: [2], dtype: int32, device: "cpu:1"}]
    apply: {to_device: cpu}
    expect: [{$tensor: [1], dtype: int32}, {$tensor: [2], dtype: int32}]

  - name: dtype_is_kept_on_a_gpu
    each: {dtype: [bool, uint8, int16, int64, float16, bfloat16, float64, complex64]}
    machine: {gpus: 1}
    input: [{$tensor: [1, 0], dtype: $dtype}]
    apply: {to_device: "gpu:0"}
    expect: [{$tensor: [1, 0], dtype: $dtype, device: "gpu:0"}]

  - name: dtype_is_kept_on_a_host_device
    each: {dtype: [bool, int8, float16, float64]}
    machine: {cpus: 2}
    input: [{$tensor: [0, 1], dtype: $dtype}]
    apply: {to_device: "cpu:1"}
    expect: [{$tensor: [0, 1], dtype: $dtype, device: "cpu:1"}]

  - name: special_values_are_kept
    machine: {gpus: 1}
    input:
      - {$tensor: [.nan, -.inf, -0.0, 5.0e-324, 0.1], dtype: float64}
      - {$tensor: [9007199254740993, -9223372036854775808], dtype: int64}
    apply: {to_device: "gpu:0"}
    expect:
      - {$tensor: [.nan, -.inf, -0.0, 5.0e-324, 0.1], dtype: float64, device: "gpu:0"}
      - {$tensor: [9007199254740993, -9223372036854775808], dtype: int64, device: "gpu:0"}

  - name: tensors_with_no_axes_or_no_elements_move_too
    machine: {gpus: 1}
    input: [{$tensor: 5, dtype: int32}, {$tensor: [], dtype: float32, shape: [0, 3]}]
    apply: {to_device: "gpu:0"}
    expect:
      - {$tensor: 5, dtype: int32, device: "gpu:0"}
      - {$tensor: [], dtype: float32, shape: [0, 3], device: "gpu:0"}

  - name: move_to_meta_keeps_shape_and_dtype
    input: {x: {$tensor: [[1, 2, 3]], dtype: int16}}
    apply: {to_device: meta}
    expect: {x: {$tensor: null, dtype: int16, shape: [1, 3], device: meta}}

  - name: move_off_meta_is_refused
    input: [{$tensor: [1], dtype: int32}, {$tensor: [2], dtype: int32, device: meta}]
    apply: {to_device: cpu}
    raises: {type: NotImplementedError, match: Cannot copy out of meta tensor}

  - name: spellings_of_the_first_gpu
    each: {device: [gpu, "GPU:0", cuda, "cuda:0"]}
    machine: {gpus: 1}
    input: {$tensor: [1], dtype: int32}
    apply: {to_device: $device}
    expect: {$tensor: [1], dtype: int32, device: "gpu:0"}

  - name: missing_gpu_is_refused
    input: [{$tensor: [1], dtype: int32}]
    apply: {to_device: "gpu:0"}
    raises: ValueError

  - name: unknown_device_is_refused_even_for_an_empty_batch
    input: []
    apply: {to_device: abacus}
    raises: ValueError

  - name: copies_to_the_cpu_block
    each: {device: [cpu, "cpu:0"]}
    machine: {gpus: 1}
    input: {x: {$tensor: [1.0], dtype: float32, device: "gpu:0"}, rest: [{$tensor: [2], dtype: int32, device: "gpu:0"}]}
    apply: {trace_to_device: $device}
    expect: {to_calls: [], unfinished_host_copies: 0}

  - name: every_bit_of_every_other_dtype_is_kept
    each:
      dtype, data:
        - [int8, [-128, 127]]
        - [uint8, [255, 128]]
        - [int32, [16777217, -2147483648]]
        - [uint64, [18446744073709551615, 1]]
        - [float16, [0.1, .nan]]
        - [bfloat16, [1.0e+30, 0.1]]
        - [float32, [0.1, -.inf]]
        - [complex64, ["0.1+2j", "-3j"]]
        - [complex128, ["0.1+0.7j", "-3j"]]
    machine: {gpus: 1}
    input: [{$tensor: $data, dtype: $dtype}]
    apply: {to_device: "gpu:0"}
    expect: [{$tensor: $data, dtype: $dtype, device: "gpu:0"}]

  - name: unit_axes_are_kept
    machine: {gpus: 1}
    input: [{$tensor: [[[[1], [2]]]], dtype: int32}, {$tensor: [3], dtype: int32}]
    apply: {to_device: "gpu:0"}
    expect: [{$tensor: [[[[1], [2]]]], dtype: int32, device: "gpu:0"}, {$tensor: [3], dtype: int32, device: "gpu:0"}]

  - name: copies_to_the_cpu_block_from_any_gpu
    each: {source: ["gpu:1", "gpu:2"], device: [cpu, "cpu:1"]}
    machine: {cpus: 2, gpus: 3}
    input:
      - {$tensor: [1.0, 2.0], dtype: float16, device: $source}
      - {$tensor: 3, dtype: int64, device: $source}
      - {$tensor: [true], dtype: bool, device: "gpu:0"}
    apply: {trace_to_device: $device}
    expect: {to_calls: [], unfinished_host_copies: 0}

  # A move that packs tensors into one buffer, or copies equal ones once, must still tell them apart.
  - name: tensors_with_the_same_bytes_keep_their_own_shape_and_dtype
    each: {device: ["gpu:0", meta]}
    machine: {gpus: 1}
    input:
      - {$tensor: [0, 0], dtype: int32}
      - {$tensor: [[0], [0]], dtype: int32}
      - {$tensor: [0, 0], dtype: float32}
      - {$tensor: [], dtype: float32, shape: [0, 3]}
      - {$tensor: [], dtype: float32, shape: [2, 0]}
    apply: {to_device: $device}
    expect:
      - {$tensor: [0, 0], dtype: int32, device: $device}
      - {$tensor: [[0], [0]], dtype: int32, device: $device}
      - {$tensor: [0, 0], dtype: float32, device: $device}
      - {$tensor: [], dtype: float32, shape: [0, 3], device: $device}
      - {$tensor: [], dtype: float32, shape: [2, 0], device: $device}

  - name: equal_tensors_keep_their_own_bits
    machine: {cpus: 2}
    input: [{$tensor: 0.0, dtype: float32}, {$tensor: -0.0, dtype: float32}, {$tensor: [0.0], dtype: float32}]
    apply: {to_device: "cpu:1"}
    expect:
      - {$tensor: 0.0, dtype: float32, device: "cpu:1"}
      - {$tensor: -0.0, dtype: float32, device: "cpu:1"}
      - {$tensor: [0.0], dtype: float32, device: "cpu:1"}

  - name: move_off_meta_is_refused_for_every_shape_and_target
    each: {shape: [[], [0], [2, 0], [2, 3]], device: [cpu, "gpu:0"]}
    machine: {gpus: 1}
    input: {$tensor: null, dtype: float32, shape: $shape, device: meta}
    apply: {to_device: $device}
    raises: NotImplementedError

  - name: tensor_on_meta_already_is_not_copied
    each: {shape: [[], [0], [2, 3]]}
    input: {$tensor: null, dtype: float32, shape: $shape, device: meta}
    apply: {to_device: meta}
    expect: {$tensor: null, dtype: float32, shape: $shape, device: meta}
    same_object: true

  - name: tensors_of_few_elements_move_between_any_two_devices
    each:
      source, target: [["gpu:0", "gpu:1"], ["gpu:1", "gpu:0"], ["gpu:1", "cpu:0"], ["cpu:0", "gpu:1"]]
    machine: {gpus: 2}
    input:
      - {$tensor: 5, dtype: int64, device: $source}
      - {$tensor: [true], dtype: bool, device: $source}
      - {$tensor: [], dtype: float32, shape: [2, 0], device: $source}
    apply: {to_device: $target}
    expect:
      - {$tensor: 5, dtype: int64, device: $target}
      - {$tensor: [true], dtype: bool, device: $target}
      - {$tensor: [], dtype: float32, shape: [2, 0], device: $target}
