# The warm-up's work is drained first. Each sample then lies between two events on every GPU, and
# the timer waits for the second before it goes on. `order` has a line for each run of like samples.
kind: timing
cases:
  - name: warm_up_is_drained_and_each_sample_is_awaited
    machine: {gpus: 1}
    clock: [0, 1, 2]
    gpu_elapsed_ms: 1
    repeat: {n_repeat: 4, n_warmup: 2}
    expect:
      order:
        - 2 x (call), record 0, wait 0, record 0, clock, call, clock, record 0, wait 0, clock
        - 3 x (record 0, clock, call, clock, record 0, wait 0, clock)

  - name: earlier_work_is_drained_even_without_a_warm_up
    machine: {gpus: 1}
    clock: [0, 1, 2]
    gpu_elapsed_ms: 1
    repeat: {n_repeat: 1, n_warmup: 0}
    expect:
      order:
        - record 0, wait 0, record 0, clock, call, clock, record 0, wait 0, clock

  - name: every_end_is_recorded_before_any_wait
    machine: {gpus: 2}
    clock: [0, 1, 2]
    gpu_elapsed_ms: 1
    repeat: {n_repeat: 2, n_warmup: 1, devices: [0, 1]}
    expect:
      order:
        - call, record 0, wait 0, record 1, wait 1, record 0, record 1, clock, call, clock, record 0, record 1,
          wait 0, wait 1, clock
        - record 0, record 1, clock, call, clock, record 0, record 1, wait 0, wait 1, clock

  - name: unlisted_gpu_is_never_touched
    machine: {gpus: 2}
    clock: [0, 1, 2]
    gpu_elapsed_ms: 1
    repeat: {n_repeat: 1, n_warmup: 0, devices: [1]}
    expect:
      order:
        - record 1, wait 1, record 1, clock, call, clock, record 1, wait 1, clock

  - name: no_devices_means_no_events
    machine: {gpus: 1}
    clock: [0, 1, 2]
    repeat: {n_repeat: 3, n_warmup: 1, devices: []}
    expect:
      order:
        - call, clock, call, 2 x (clock)
        - 2 x (clock, call, 2 x (clock))

  - name: last_sample_before_the_limit_is_awaited_too
    machine: {gpus: 1}
    clock: [0, 5, 5]
    gpu_elapsed_ms: 1
    repeat: {n_warmup: 0, max_duration: 7}
    expect:
      order:
        - record 0, wait 0, record 0, clock, call, clock, record 0, wait 0, clock
        - record 0, clock, call, clock, record 0, wait 0, clock
