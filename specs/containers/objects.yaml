# A move calls an object's own `to` method once, and does not look inside. The object comes back
# even if the method forgets to return it.
kind: containers
cases:
  - name: object_comes_back_itself
    each: {to: [returns_self, returns_none]}
    input: {$object: {tensor: {$tensor: 0.1, dtype: float32}}, to: $to}
    apply: {to_device: cpu}
    expect: {$object: {tensor: {$tensor: 0.1, dtype: float32}}, to: $to}
    same_object: true

  - name: object_keeps_its_place_in_a_batch
    each: {to: [returns_self, returns_none]}
    machine: {gpus: 1}
    input: [{$object: {weights: 1}, to: $to}, {$tensor: [2], dtype: int32}]
    apply: {to_device: "gpu:0"}
    expect: [{$object: {weights: 1}, to: $to}, {$tensor: [2], dtype: int32, device: "gpu:0"}]

  - name: attributes_are_left_to_the_method
    input: {$object: {x: {$tensor: [1], dtype: int32}}, to: returns_self}
    apply: {to_device: meta}
    expect: {$object: {x: {$tensor: [1], dtype: int32}}, to: returns_self}

  - name: method_is_called_once_with_the_device
    each: {to: [returns_self, returns_none]}
    machine: {gpus: 2}
    input: {$object: {}, to: $to}
    apply: {trace_to_device: "gpu:1"}
    expect: {to_calls: ["gpu:1"], unfinished_host_copies: 0}

  - name: method_is_called_in_every_container
    input:
      - {$object: {}, to: returns_self}
      - {key: {$object: {}, to: returns_none}}
      - {$dataclass: {field: {$tuple: [{$object: {}, to: returns_self}]}}}
    apply: {trace_to_device: cpu}
    expect: {to_calls: ["cpu:0", "cpu:0", "cpu:0"], unfinished_host_copies: 0}

  - name: method_is_not_called_where_nothing_is_entered
    input:
      - {$set: [{$object: {}, to: returns_self}]}
      - {$object: {inner: {$object: {}, to: returns_self}}}
    apply: {trace_to_device: cpu}
    expect: {to_calls: [], unfinished_host_copies: 0}

  - name: to_scalars_leaves_the_object_alone
    input: {$object: {x: {$tensor: [1, 2], dtype: int32}}, to: returns_none}
    apply: to_scalars
    expect: {$object: {x: {$tensor: [1, 2], dtype: int32}}, to: returns_none}
    same_object: true

  - name: method_is_called_for_every_kind_of_device
    each:
      name, device: [[meta, meta], [cpu, "cpu:0"], ["cpu:1", "cpu:1"], [gpu, "gpu:0"], ["CUDA:1", "gpu:1"]]
    machine: {cpus: 2, gpus: 2}
    input: [{$object: {}, to: returns_self}, {$object: {}, to: returns_none}]
    apply: {trace_to_device: $name}
    expect: {to_calls: [$device, $device], unfinished_host_copies: 0}
