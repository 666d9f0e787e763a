# Where a tensor lands never depends on an earlier step. A step does not change the current device,
# and nothing that it caches carries a device over to the next.
kind: placement
cases:
  - name: step_keeps_the_default_gpu
    each:
      device: ["gpu:1", cpu, meta]
      step:
        - {combine: [x, x], as: y}
        - {create: y, like: x}
        - {convert: x, as: y}
    machine: {gpus: 2}
    steps:
      - {create: x, device: $device}
      - $step
      - create: after
      - current: reported
    expect: {after: "gpu:0", reported: "gpu:0"}

  - name: move_keeps_the_default_gpu
    each:
      source, target: [[cpu, "gpu:1"], ["gpu:0", "gpu:1"], ["gpu:1", cpu], ["gpu:1", meta]]
    machine: {gpus: 2}
    steps:
      - {create: x, device: $source}
      - {move: x, device: $target, as: y}
      - create: after
      - current: reported
    expect: {after: "gpu:0", reported: "gpu:0"}

  - name: move_keeps_the_default_host_device
    machine: {cpus: 2}
    steps:
      - create: x
      - {move: x, device: "cpu:1", as: y}
      - create: after
    expect: {y: "cpu:1", after: "cpu:0"}

  - name: same_tensor_is_converted_afresh_in_each_scope
    each: {source: [cpu, "gpu:0", meta]}
    machine: {gpus: 2}
    steps:
      - {create: x, device: $source}
      - {scope: "gpu:1", steps: [{convert: x, as: second}]}
      - {scope: cpu, steps: [{convert: x, as: host}]}
      - {scope: "gpu:0", steps: [{convert: x, as: first}]}
    expect: {second: "gpu:1", host: "cpu:0", first: "gpu:0"}

  - name: same_tensor_moves_to_each_device_in_turn
    machine: {cpus: 3}
    steps:
      - create: x
      - {move: x, device: "cpu:2", as: third}
      - {move: x, device: "cpu:1", as: second}
      - {move: x, device: "cpu:0", as: first}
    expect: {x: "cpu:0", third: "cpu:2", second: "cpu:1", first: "cpu:0"}

  - name: same_operations_run_on_each_gpu_in_turn
    each: {jit: [false, true]}
    machine: {gpus: 2}
    steps:
      - scope: "gpu:1"
        steps: [{create: a}, {create: a_zeros, like: a, jit: $jit}, {combine: [a, a], as: a_sum}]
      - scope: "gpu:0"
        steps: [{create: b}, {create: b_zeros, like: b, jit: $jit}, {combine: [b, b], as: b_sum}]
      - scope: cpu
        steps: [{create: c}, {create: c_zeros, like: c, jit: $jit}, {combine: [c, c], as: c_sum}]
    expect: {a_zeros: "gpu:1", a_sum: "gpu:1", b_zeros: "gpu:0", b_sum: "gpu:0", c_zeros: "cpu:0", c_sum: "cpu:0"}

  - name: same_operations_run_on_each_host_device_in_turn
    each: {jit: [false, true]}
    machine: {cpus: 2}
    steps:
      - scope: "cpu:1"
        steps: [{create: a}, {create: a_zeros, like: a, jit: $jit}, {combine: [a, a], as: a_sum}]
      - scope: "cpu:0"
        steps: [{create: b}, {create: b_zeros, like: b, jit: $jit}, {combine: [b, b], as: b_sum}]
    expect: {a_zeros: "cpu:1", a_sum: "cpu:1", b_zeros: "cpu:0", b_sum: "cpu:0"}

  - name: same_number_joins_each_gpu_in_turn
    machine: {gpus: 2}
    steps:
      - {create: number, device: cpu, shape: []}
      - {create: a, device: "gpu:1"}
      - {create: b, device: "gpu:0"}
      - {combine: [a, number], as: second}
      - {combine: [b, number], as: first}
    expect: {number: "cpu:0", second: "gpu:1", first: "gpu:0"}
