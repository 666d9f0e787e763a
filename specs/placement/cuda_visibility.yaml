# CUDA_VISIBLE_DEVICES lists the GPUs to show, in the order of their new ids. An invalid entry ends
# the list. The simulated GPU at position N has a UUID that starts with GPU-0N.
kind: placement
cases:
  - name: unset_shows_all
    machine: {gpus: 4}
    steps: [{visible_gpus: visible}]
    expect: {visible: [0, 1, 2, 3]}

  - name: invalid_first_entry_hides_all
    each: {list: ["", "-1", "4", ",1", all, gpu-01]}
    machine: {gpus: 4, env: {CUDA_VISIBLE_DEVICES: $list}}
    steps: [{visible_gpus: visible}]
    expect: {visible: []}

  - name: list_order_is_id_order
    machine: {gpus: 4, env: {CUDA_VISIBLE_DEVICES: "2,1"}}
    steps: [{visible_gpus: visible}]
    expect: {visible: [2, 1]}

  - name: invalid_entry_ends_the_list
    each: {list: ["0,2,-1,1", "0,2,7,1", "0,2,,1", "0,2,GPU-01", "0,2,-1,0"]}
    machine: {gpus: 4, env: {CUDA_VISIBLE_DEVICES: $list}}
    steps: [{visible_gpus: visible}]
    expect: {visible: [0, 2]}

  - name: repeated_entry_hides_all
    each: {list: ["0,1,0", "0,7,7", "GPU-01,GPU-015a"]}
    machine: {gpus: 4, env: {CUDA_VISIBLE_DEVICES: $list}}
    steps: [{visible_gpus: visible}]
    expect: {visible: []}

  - name: entry_is_read_up_to_its_first_stray_character
    each: {list: [" 1, 2", "1gpu2,2ampere", "01,+2,", "1-3,2;0"]}
    machine: {gpus: 4, env: {CUDA_VISIBLE_DEVICES: $list}}
    steps: [{visible_gpus: visible}]
    expect: {visible: [1, 2]}

  - name: whole_uuid_or_unique_prefix_selects
    machine: {gpus: 4, env: {CUDA_VISIBLE_DEVICES: "GPU-035a1e7c-0000-4000-8000-000000000000,GPU-01"}}
    steps: [{visible_gpus: visible}]
    expect: {visible: [3, 1]}

  - name: ambiguous_prefix_hides_all
    machine: {gpus: 4, env: {CUDA_VISIBLE_DEVICES: "GPU-0,GPU-01"}}
    steps: [{visible_gpus: visible}]
    expect: {visible: []}

  - name: unknown_uuid_or_an_index_ends_a_list_of_uuids
    each: {list: ["GPU-02,GPU-ff,GPU-01", "GPU-02,1"]}
    machine: {gpus: 4, env: {CUDA_VISIBLE_DEVICES: $list}}
    steps: [{visible_gpus: visible}]
    expect: {visible: [2]}

  - name: visible_gpus_are_numbered_from_zero
    machine: {gpus: 4, env: {CUDA_VISIBLE_DEVICES: "3,2"}}
    steps:
      - create: default
      - {create: second, device: "gpu:1"}
    expect: {default: "gpu:0", second: "gpu:1"}

  - name: installed_position_is_not_an_id
    machine: {gpus: 4, env: {CUDA_VISIBLE_DEVICES: "3"}}
    steps: [{create: x, device: "gpu:3"}]
    raises: ValueError

  - name: index_may_have_two_digits
    machine: {gpus: 12, env: {CUDA_VISIBLE_DEVICES: "11,2,10,30,3"}}
    steps: [{visible_gpus: visible}]
    expect: {visible: [11, 2, 10]}
