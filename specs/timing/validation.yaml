# An argument of the wrong type is a ValueError that names it. They are checked in the order
# func, args, kwargs, n_repeat, name, n_warmup, max_duration, devices.
kind: timing
cases:
  - name: function_must_be_callable
    repeat: {function: 3, name: three, devices: []}
    raises: {type: ValueError, match: "`func` should be a callable object"}

  - name: args_must_be_a_tuple
    each: {args: [1, ab, null]}
    repeat: {args: $args, devices: []}
    raises: {type: ValueError, match: "`args` should be of tuple type"}

  - name: kwargs_must_be_a_dict
    each: {kwargs: [[], null]}
    repeat: {kwargs: $kwargs, devices: []}
    raises: {type: ValueError, match: "`kwargs` should be of dict type"}

  - name: n_repeat_must_be_an_integer
    each: {count: [2.0, two, null, {$array: 2, dtype: int64}]}
    repeat: {n_repeat: $count, devices: []}
    raises: {type: ValueError, match: "`n_repeat` should be an integer"}

  - name: name_must_be_a_string
    each: {given: [7, {$bytes: ab}]}
    repeat: {name: $given, devices: []}
    raises: {type: ValueError, match: "`name` should be a string"}

  - name: n_warmup_must_be_an_integer
    each: {count: [1.0, null]}
    repeat: {n_warmup: $count, devices: []}
    raises: {type: ValueError, match: "`n_warmup` should be an integer"}

  - name: max_duration_must_be_real
    each: {limit: [1s, {$complex: 1j}]}
    repeat: {max_duration: $limit, devices: []}
    raises: {type: ValueError, match: "`max_duration` should be given in seconds"}

  - name: max_duration_must_be_a_number
    each: {limit: [null, [1]]}
    repeat: {max_duration: $limit, devices: []}
    raises: TypeError

  - name: devices_must_be_a_tuple
    each: {devices: [0, {$set: [0]}]}
    machine: {gpus: 1}
    repeat: {devices: $devices}
    raises: {type: ValueError, match: "`devices` should be of tuple type"}

  - name: at_least_one_sample_is_needed
    each: {count: [0, -1]}
    repeat: {n_repeat: $count, devices: []}
    raises: AssertionError

  - name: args_are_checked_before_kwargs
    repeat: {args: 1, kwargs: 1, n_repeat: x, devices: []}
    raises: {type: ValueError, match: "`args`"}

  - name: n_repeat_is_checked_before_name
    repeat: {n_repeat: x, name: 1, n_warmup: x, devices: []}
    raises: {type: ValueError, match: "`n_repeat`"}

  - name: max_duration_is_checked_before_devices
    repeat: {max_duration: x, devices: 0}
    raises: {type: ValueError, match: "`max_duration`"}

  - name: arguments_are_checked_before_the_first_call
    repeat: {devices: 0, fails_on_call: 1}
    raises: ValueError
