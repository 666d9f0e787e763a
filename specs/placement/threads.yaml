# Each thread has its own scopes, and starts outside all of them.
kind: placement
cases:
  - name: thread_does_not_inherit_a_host_scope
    machine: {cpus: 2}
    steps:
      - scope: "cpu:1"
        steps:
          - thread: [{create: other}]
          - create: own
    expect: {other: "cpu:0", own: "cpu:1"}

  - name: thread_does_not_inherit_a_meta_scope
    steps:
      - scope: meta
        steps:
          - thread: [{create: other}, {current: reported}]
          - create: own
    expect: {other: "cpu:0", reported: "cpu:0", own: meta}

  - name: thread_has_scopes_of_its_own
    machine: {cpus: 3}
    steps:
      - scope: "cpu:1"
        steps:
          - thread:
              - {scope: "cpu:2", steps: [{create: scoped}]}
              - create: unscoped
          - create: own
    expect: {scoped: "cpu:2", unscoped: "cpu:0", own: "cpu:1"}

  - name: scope_works_on_any_thread
    steps:
      - thread: [{scope: meta, steps: [{create: other}]}]
      - create: own
    expect: {other: meta, own: "cpu:0"}

  - name: thread_of_a_thread_starts_afresh
    machine: {cpus: 2}
    steps:
      - thread:
          - scope: "cpu:1"
            steps:
              - thread: [{create: grandchild}, {current: reported}]
              - create: child
    expect: {grandchild: "cpu:0", reported: "cpu:0", child: "cpu:1"}

  - name: error_on_a_thread_leaves_this_scope_alone
    machine: {cpus: 3}
    steps:
      - scope: "cpu:1"
        steps:
          - try:
              - thread: [{scope: "cpu:2", steps: [{raise: RuntimeError}]}]
            catch: failed
          - create: own
    expect: {failed: true, own: "cpu:1"}

  - name: tensor_keeps_its_device_on_another_thread
    machine: {cpus: 2}
    steps:
      - {create: x, device: "cpu:1"}
      - thread: [{combine: [x, x], as: sum}]
    expect: {sum: "cpu:1"}

  - name: error_on_a_thread_leaves_one_of_its_scopes
    machine: {cpus: 3}
    steps:
      - thread:
          - scope: "cpu:1"
            steps:
              - {try: [{scope: "cpu:2", steps: [{raise: RuntimeError}]}], catch: failed}
              - create: after
    expect: {failed: true, after: "cpu:1"}
