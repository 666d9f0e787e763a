# With a GPU visible, new tensors go to gpu:0. A scope overrides that until it is left.
kind: placement
cases:
  - name: default_is_the_cpu_without_a_gpu
    steps:
      - create: x
      - current: reported
    expect: {x: "cpu:0", reported: "cpu:0"}

  - name: default_is_the_first_gpu
    each: {gpus: [1, 2]}
    machine: {gpus: $gpus}
    steps:
      - create: x
      - current: reported
    expect: {x: "gpu:0", reported: "gpu:0"}

  - name: leaving_a_scope_restores_the_default
    machine: {gpus: 1}
    steps:
      - scope: "cpu:0"
        steps: [{create: lower, shape: [2, 1]}]
      - scope: "CPU:0"
        steps: [{create: upper, shape: [2, 1]}]
      - {create: after, shape: [2, 1]}
      - scope: "gpu:0"
        steps: [{create: explicit, shape: [2, 1]}]
    expect: {lower: "cpu:0", upper: "cpu:0", after: "gpu:0", explicit: "gpu:0"}

  - name: cpu_scope_works_without_a_gpu
    steps:
      - scope: "cpu:0"
        steps: [{create: lower, shape: [2, 1]}]
      - scope: "CPU:0"
        steps: [{create: upper, shape: [2, 1]}]
    expect: {lower: "cpu:0", upper: "cpu:0"}

  - name: scope_picks_the_second_gpu
    machine: {gpus: 2}
    steps:
      - scope: "gpu:1"
        steps: [{create: x}, {current: reported}]
    expect: {x: "gpu:1", reported: "gpu:1"}

  - name: nested_scopes_unwind_one_at_a_time
    machine: {gpus: 2}
    steps:
      - scope: "gpu:1"
        steps:
          - scope: cpu
            steps:
              - scope: "gpu:0"
                steps: [{create: innermost}]
              - create: middle
          - create: outer
    expect: {innermost: "gpu:0", middle: "cpu:0", outer: "gpu:1"}

  - name: error_restores_the_default_gpu
    machine: {gpus: 1}
    steps:
      - try:
          - scope: cpu
            steps: [{raise: RuntimeError}]
        catch: failed
      - create: after
    expect: {failed: true, after: "gpu:0"}

  - name: new_thread_starts_on_the_default_gpu
    machine: {gpus: 2}
    steps:
      - scope: "gpu:1"
        steps:
          - thread: [{create: other}]
          - create: own
    expect: {other: "gpu:0", own: "gpu:1"}

  - name: named_device_beats_the_scope
    machine: {gpus: 2}
    steps:
      - scope: "gpu:1"
        steps:
          - {create: host, device: cpu}
          - {create: first, device: "gpu:0"}
          - create: scoped
    expect: {host: "cpu:0", first: "gpu:0", scoped: "gpu:1"}

  - name: every_factory_obeys_a_gpu_scope_and_the_default
    each: {factory: [zeros, full, arange, linspace, eye, random, list, numpy]}
    machine: {gpus: 2}
    steps:
      - scope: "gpu:1"
        steps: [{create: second, using: $factory}]
      - scope: cpu
        steps: [{create: host, using: $factory}]
      - {create: after, using: $factory}
    expect: {second: "gpu:1", host: "cpu:0", after: "gpu:0"}
