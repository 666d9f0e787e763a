# An error passes through a scope unchanged, and the device from before the scope comes back.
kind: placement
cases:
  - name: scope_does_not_swallow_an_error
    each: {class: [ValueError, KeyError]}
    steps:
      - scope: cpu
        steps: [{raise: $class}]
    raises: $class

  - name: nothing_is_caught_without_an_error
    steps:
      - try: [{scope: cpu, steps: [{create: x}]}]
        catch: failed
    expect: {failed: false, x: "cpu:0"}

  - name: error_leaves_a_host_scope
    machine: {cpus: 2}
    steps:
      - try:
          - scope: "cpu:1"
            steps: [{create: before}, {raise: RuntimeError}, {create: never}]
        catch: failed
      - create: after
    expect: {failed: true, before: "cpu:1", after: "cpu:0"}

  - name: error_leaves_a_meta_scope
    steps:
      - try:
          - scope: meta
            steps: [{create: before}, {raise: ValueError}]
        catch: failed
      - create: after
      - current: reported
    expect: {failed: true, before: meta, after: "cpu:0", reported: "cpu:0"}

  - name: error_leaves_only_the_scopes_that_it_crosses
    machine: {cpus: 3}
    steps:
      - scope: "cpu:1"
        steps:
          - try: [{scope: "cpu:2", steps: [{raise: TypeError}]}]
            catch: failed
          - create: inside
      - create: outside
    expect: {failed: true, inside: "cpu:1", outside: "cpu:0"}

  - name: error_leaves_several_scopes_at_once
    machine: {cpus: 3}
    steps:
      - try:
          - scope: "cpu:1"
            steps: [{scope: "cpu:2", steps: [{raise: RuntimeError}]}]
        catch: failed
      - create: after
      - {scope: "cpu:2", steps: [{create: again}]}
      - create: last
    expect: {failed: true, after: "cpu:0", again: "cpu:2", last: "cpu:0"}

  - name: refused_name_keeps_the_outer_host_scope
    machine: {cpus: 2}
    steps:
      - scope: "cpu:1"
        steps:
          - try: [{scope: 123, steps: [{create: never}]}]
            catch: refused
          - create: inside
      - create: outside
    expect: {refused: true, inside: "cpu:1", outside: "cpu:0"}

  - name: refused_name_keeps_the_outer_meta_scope
    steps:
      - scope: meta
        steps:
          - try: [{scope: "abacus:0", steps: [{create: never}]}]
            catch: refused
          - create: inside
      - create: outside
    expect: {refused: true, inside: meta, outside: "cpu:0"}

  - name: missing_gpu_leaves_the_cpu_usable
    steps:
      - try: [{scope: "gpu:0", steps: [{create: never}]}]
        catch: refused
      - create: after
    expect: {refused: true, after: "cpu:0"}

  - name: error_keeps_its_class_through_scopes
    each: &classes
      class: [TypeError, RuntimeError, NotImplementedError, IndexError, AttributeError, AssertionError, ZeroDivisionError]
    steps:
      - scope: cpu
        steps: [{scope: "cpu:0", steps: [{raise: $class}]}]
    raises: $class

  - name: error_of_any_class_leaves_its_scope
    each: *classes
    machine: {cpus: 2}
    steps:
      - try: [{scope: "cpu:1", steps: [{raise: $class}]}]
        catch: failed
      - create: after
    expect: {failed: true, after: "cpu:0"}

  - name: failed_step_keeps_the_current_device
    each:
      step:
        - {move: shapeless, device: cpu, as: never}
        - {move: shapeless, device: "gpu:2", as: never}
        - {move: host, device: "gpu:3", as: never}
        - {create: never, device: "gpu:3"}
        - {combine: [host, third], as: never}
        - {combine: [third, host], as: never}
    machine: {gpus: 3}
    steps:
      - {create: shapeless, device: meta}
      - {create: host, device: cpu}
      - {create: third, device: "gpu:2"}
      - scope: "gpu:1"
        steps:
          - {try: [$step], catch: failed}
          - create: inside
      - create: outside
    expect: {failed: true, inside: "gpu:1", outside: "gpu:0", shapeless: meta, host: "cpu:0", third: "gpu:2"}

  - name: error_in_a_deep_scope_keeps_every_outer_one
    machine: {gpus: 4}
    steps:
      - scope: "gpu:1"
        steps:
          - scope: "gpu:2"
            steps:
              - scope: "gpu:3"
                steps:
                  - {try: [{scope: cpu, steps: [{raise: RuntimeError}]}], catch: fourth_failed}
                  - create: third
              - {try: [{scope: cpu, steps: [{raise: RuntimeError}]}], catch: third_failed}
              - {try: [{scope: cpu, steps: [{scope: meta, steps: [{raise: KeyError}]}]}], catch: both_failed}
              - create: second
          - create: first
      - create: outside
    expect: {third: "gpu:3", second: "gpu:2", first: "gpu:1", outside: "gpu:0"}
