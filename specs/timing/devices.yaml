# Each listed GPU has its own events and its own row, in the order listed. The default is the
# current device, which the timer leaves as it found it.
kind: timing
cases:
  - name: times_a_function_on_two_gpus
    machine: {gpus: 2}
    clock: [2.4, 3.8, 3.8]
    gpu_elapsed_ms: 2500
    repeat: {function: test_name_xxx, n_repeat: 10, n_warmup: 3, devices: [0, 1]}
    expect:
      name: test_name_xxx
      calls: 13
      cpu_times: [1.4, 1.4, 1.4, 1.4, 1.4, 1.4, 1.4, 1.4, 1.4, 1.4]
      gpu_times:
        - [2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 2.5]
        - [2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 2.5]

  - name: each_gpu_has_its_own_row
    machine: {gpus: 2}
    clock: [0, 1, 1]
    gpu_elapsed_ms: {0: [1000, 2000, 3000], 1: [250, 500, 125]}
    repeat: {n_repeat: 3, n_warmup: 0, devices: [0, 1]}
    expect: {calls: 3, gpu_times: [[1.0, 2.0, 3.0], [0.25, 0.5, 0.125]]}

  - name: rows_follow_the_list_not_the_ids
    machine: {gpus: 4}
    clock: [0, 0, 0]
    gpu_elapsed_ms: {0: 1, 1: 2, 2: 4, 3: 8}
    repeat: {n_repeat: 1, n_warmup: 0, devices: [3, 1]}
    expect:
      gpu_times: [[0.008], [0.002]]
      text: "work                :    CPU:     0.000 us     GPU-3:  8000.000 us     GPU-1:  2000.000 us"

  - name: gpu_listed_twice_has_two_rows
    machine: {gpus: 1}
    clock: [0, 1, 1]
    gpu_elapsed_ms: 500
    repeat: {n_repeat: 2, n_warmup: 0, devices: [0, 0]}
    expect: {gpu_times: [[0.5, 0.5], [0.5, 0.5]]}

  - name: empty_list_is_not_the_default
    machine: {gpus: 1}
    clock: [0, 1, 1]
    repeat: {n_repeat: 1, n_warmup: 0, devices: []}
    expect: {cpu_times: [1.0], gpu_times: []}

  - name: default_is_one_gpu_not_all
    machine: {gpus: 2}
    clock: [0, 1, 1]
    gpu_elapsed_ms: {0: 1000, 1: 2000}
    repeat: {n_repeat: 1, n_warmup: 0, devices: null}
    expect: {gpu_times: [[1.0]]}

  - name: default_is_the_current_gpu
    machine: {gpus: 2}
    clock: [0, 1, 1]
    gpu_elapsed_ms: {0: 1000, 1: 2000}
    repeat: {n_repeat: 1, n_warmup: 0, current_gpu: 1}
    expect: {gpu_times: [[2.0]], current_gpu: 1}

  - name: current_gpu_is_restored
    each: {current: [0, 1]}
    machine: {gpus: 3}
    clock: [0, 1, 1]
    gpu_elapsed_ms: 1
    repeat: {n_repeat: 2, n_warmup: 0, current_gpu: $current, devices: [0, 2]}
    expect: {current_gpu: $current}

  - name: without_a_gpu_only_the_cpu_is_timed
    clock: [0, 1, 1]
    repeat: {n_repeat: 2, n_warmup: 0}
    expect: {cpu_times: [1.0, 1.0], gpu_times: []}

  - name: missing_gpu_is_refused
    each: {id: [1, -1]}
    machine: {gpus: 1}
    clock: [0, 1, 1]
    repeat: {n_repeat: 1, devices: [0, $id]}
    raises: ValueError
