# A result lands on the device of its operands, whatever the scope. Operands on different devices
# are an error, except that a 0-d tensor on a CPU may join one that is not on a CPU.
kind: placement
cases:
  - name: sum_in_the_scope_of_its_operands
    machine: {cpus: 2}
    steps:
      - scope: "cpu:1"
        steps:
          - {create: a, shape: [2, 1]}
          - {create: b, shape: [3]}
          - {combine: [a, b], as: sum}
    expect: {sum: "cpu:1", sum.shape: [2, 3]}

  - name: sum_follows_named_operands
    machine: {cpus: 3}
    steps:
      - {create: a, device: "cpu:1"}
      - {create: b, device: "cpu:1"}
      - {combine: [a, b], as: outside}
      - {scope: "cpu:2", steps: [{combine: [a, b], as: inside}]}
    expect: {outside: "cpu:1", inside: "cpu:1"}

  - name: sum_follows_operands_out_of_their_scope
    steps:
      - {scope: meta, steps: [{create: a, shape: [4, 1]}, {create: b, shape: [2]}]}
      - {combine: [a, b], as: sum}
    expect: {sum: meta, sum.shape: [4, 2]}

  - name: sum_stays_on_the_second_gpu
    machine: {gpus: 2}
    steps:
      - {create: a, device: "gpu:1"}
      - {combine: [a, a], as: sum}
    expect: {sum: "gpu:1"}

  - name: host_devices_do_not_mix
    each: {shape: [[2], []]}
    machine: {cpus: 2}
    steps:
      - {create: a, device: "cpu:0", shape: $shape}
      - {create: b, device: "cpu:1"}
      - {combine: [a, b], as: sum}
    raises: {type: RuntimeError, match: same device}

  - name: cpu_and_gpu_do_not_mix
    each: {operands: [[host, gpu], [gpu, host]], shape: [[2], [1]]}
    machine: {gpus: 1}
    steps:
      - {create: host, device: cpu, shape: $shape}
      - {create: gpu, device: gpu}
      - {combine: $operands, as: sum}
    raises: {type: RuntimeError, match: same device}

  - name: cpu_and_meta_do_not_mix
    steps:
      - {create: a, device: meta}
      - {create: b, device: cpu}
      - {combine: [a, b], as: sum}
    raises: RuntimeError

  - name: gpus_do_not_mix_even_with_no_axes
    machine: {gpus: 2}
    steps:
      - {create: a, device: "gpu:0", shape: []}
      - {create: b, device: "gpu:1", shape: []}
      - {combine: [a, b], as: sum}
    raises: RuntimeError

  - name: cpu_number_joins_a_gpu_tensor
    each: {operands: [[number, vector], [vector, number]]}
    machine: {gpus: 1}
    steps:
      - {create: number, device: cpu, shape: []}
      - {create: vector, device: gpu}
      - {combine: $operands, as: sum}
    expect: {number: "cpu:0", sum: "gpu:0", sum.shape: [2]}

  - name: cpu_number_joins_a_meta_number
    steps:
      - {create: a, device: cpu, shape: []}
      - {create: b, device: meta, shape: []}
      - {combine: [a, b], as: sum}
    expect: {sum: meta, sum.shape: []}

  - name: gpu_number_does_not_join_a_cpu_tensor
    machine: {gpus: 1}
    steps:
      - {create: number, device: gpu, shape: []}
      - {create: vector, device: cpu}
      - {combine: [vector, number], as: sum}
    raises: RuntimeError

  - name: moved_operand_can_be_combined
    machine: {cpus: 2}
    steps:
      - {create: a, device: "cpu:0"}
      - {create: b, device: "cpu:1"}
      - {move: a, device: "cpu:1", as: moved}
      - {combine: [moved, b], as: sum}
    expect: {sum: "cpu:1"}

  - name: zeros_like_follows_a_host_tensor
    each: {jit: [false, true]}
    machine: {cpus: 2}
    steps:
      - {create: x, device: "cpu:1", shape: [3, 2], dtype: int32}
      - {create: zeros, like: x, jit: $jit}
    expect: {zeros: "cpu:1", zeros.shape: [3, 2], zeros.dtype: int32}

  - name: zeros_like_follows_a_meta_tensor
    each: {jit: [false, true]}
    steps:
      - {create: x, device: meta}
      - {create: zeros, like: x, jit: $jit}
    expect: {zeros: meta}

  - name: zeros_like_ignores_the_scope
    machine: {gpus: 2}
    steps:
      - {create: x, device: cpu}
      - {scope: "gpu:1", steps: [{create: zeros, like: x}]}
    expect: {zeros: "cpu:0"}

  - name: zeros_like_in_the_scope_of_its_source
    machine: {cpus: 2}
    steps:
      - scope: "cpu:1"
        steps: [{create: x, dtype: float16}, {create: zeros, like: x}]
    expect: {zeros: "cpu:1", zeros.dtype: float16}

  - name: zeros_like_follows_a_tensor_of_any_shape
    each: {shape: [[], [0], [1], [2, 1, 2, 1, 2]], jit: [false, true]}
    machine: {cpus: 2}
    steps:
      - {create: x, device: "cpu:1", shape: $shape}
      - {create: zeros, like: x, jit: $jit}
    expect: {zeros: "cpu:1", zeros.shape: $shape}

  - name: sum_follows_operands_of_any_shape
    each: {shape: [[], [0], [1]]}
    machine: {gpus: 2}
    steps:
      - {create: a, device: "gpu:1", shape: $shape}
      - {combine: [a, a], as: sum}
    expect: {sum: "gpu:1", sum.shape: $shape}

  - name: small_gpu_tensor_does_not_join_another_gpu
    each: {operands: [[small, vector], [vector, small]], shape: [[], [1]]}
    machine: {gpus: 2}
    steps:
      - {create: small, device: "gpu:0", shape: $shape}
      - {create: vector, device: "gpu:1"}
      - {combine: $operands, as: sum}
    raises: RuntimeError

  - name: number_on_any_cpu_joins_any_other_kind_of_device
    each: {operands: [[number, other], [other, number]], device: ["gpu:1", meta], shape: [[], [2]]}
    machine: {cpus: 2, gpus: 2}
    steps:
      - {create: number, device: "cpu:1", shape: []}
      - {create: other, device: $device, shape: $shape}
      - {combine: $operands, as: sum}
    expect: {number: "cpu:1", sum: $device, sum.shape: $shape}

  - name: gpu_and_meta_do_not_mix
    each: {operands: [[gpu, meta], [meta, gpu]], shape: [[2], [1]]}
    machine: {gpus: 1}
    steps:
      - {create: gpu, device: gpu, shape: $shape}
      - {create: meta, device: meta}
      - {combine: $operands, as: sum}
    raises: RuntimeError

  - name: empty_tensors_do_not_mix_either
    each:
      left, right: [[cpu, gpu], [gpu, cpu], ["gpu:0", "gpu:1"], [meta, cpu]]
      shape: [[0], [1]]
    machine: {gpus: 2}
    steps:
      - {create: a, device: $left, shape: [0]}
      - {create: b, device: $right, shape: $shape}
      - {combine: [a, b], as: sum}
    raises: RuntimeError

  - name: empty_host_tensors_do_not_mix_either
    machine: {cpus: 2}
    steps:
      - {create: a, device: "cpu:0", shape: [0]}
      - {create: b, device: "cpu:1", shape: [0]}
      - {combine: [a, b], as: sum}
    raises: RuntimeError

  - name: results_follow_their_operand_in_every_kind_of_scope
    each:
      device, scope: [["cpu:0", meta], ["cpu:0", "gpu:1"], ["gpu:1", meta], ["gpu:1", cpu], [meta, cpu], [meta, "gpu:1"]]
    machine: {gpus: 2}
    steps:
      - {create: x, device: $device}
      - scope: $scope
        steps: [{combine: [x, x], as: sum}, {create: zeros, like: x}]
    expect: {sum: $device, zeros: $device}

  - name: zeros_like_keeps_every_dtype
    each: {dtype: [bool, int8, uint8, int16, int32, int64, float16, bfloat16, float64, complex64]}
    steps:
      - {create: x, dtype: $dtype}
      - {create: zeros, like: x}
    expect: {zeros.dtype: "${dtype}"}
