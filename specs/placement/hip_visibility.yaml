# On AMD machines ROCR_VISIBLE_DEVICES selects first. HIP_VISIBLE_DEVICES, or else its alias
# CUDA_VISIBLE_DEVICES, then selects among those.
kind: placement
cases:
  - name: hip_selects_and_orders
    machine: {gpus: 4, env: {HIP_VISIBLE_DEVICES: "3,0"}}
    steps: [{visible_gpus: visible}]
    expect: {visible: [3, 0]}

  - name: hip_beats_cuda
    machine: {gpus: 4, env: {HIP_VISIBLE_DEVICES: "1", CUDA_VISIBLE_DEVICES: "2,3"}}
    steps: [{visible_gpus: visible}]
    expect: {visible: [1]}

  - name: empty_hip_hides_all
    machine: {gpus: 4, env: {HIP_VISIBLE_DEVICES: "", CUDA_VISIBLE_DEVICES: "0"}}
    steps: [{visible_gpus: visible}]
    expect: {visible: []}

  - name: rocr_takes_indices_or_uuids
    each: {list: ["2,3", "GPU-02,GPU-03"]}
    machine: {gpus: 4, env: {ROCR_VISIBLE_DEVICES: $list}}
    steps: [{visible_gpus: visible}, {create: x, device: "gpu:1"}]
    expect: {visible: [2, 3], x: "gpu:1"}

  - name: hip_counts_among_what_rocr_left
    machine: {gpus: 4, env: {ROCR_VISIBLE_DEVICES: "3,1", HIP_VISIBLE_DEVICES: "1"}}
    steps: [{visible_gpus: visible}]
    expect: {visible: [1]}

  - name: hip_cannot_reach_past_rocr
    machine: {gpus: 4, env: {ROCR_VISIBLE_DEVICES: "2,3", HIP_VISIBLE_DEVICES: "0,2"}}
    steps: [{visible_gpus: visible}]
    expect: {visible: [2]}

  - name: cuda_counts_among_what_rocr_left
    each:
      list, visible: [["1", [1]], ["1,0", [1, 3]], ["0,2", [3]]]
    machine: {gpus: 4, env: {ROCR_VISIBLE_DEVICES: "3,1", CUDA_VISIBLE_DEVICES: $list}}
    steps: [{visible_gpus: visible}]
    expect: {visible: $visible}

  - name: uuid_names_the_same_gpu_whatever_rocr_left
    each:
      list, visible: [["GPU-01,GPU-03", [1, 3]], [GPU-00, []]]
    machine: {gpus: 4, env: {ROCR_VISIBLE_DEVICES: "3,1", CUDA_VISIBLE_DEVICES: $list}}
    steps: [{visible_gpus: visible}]
    expect: {visible: $visible}

  - name: empty_rocr_hides_all
    machine: {gpus: 2, env: {ROCR_VISIBLE_DEVICES: "", HIP_VISIBLE_DEVICES: "0"}}
    steps: [{visible_gpus: visible}]
    expect: {visible: []}

  - name: hip_beats_cuda_among_what_rocr_left
    machine: {gpus: 4, env: {ROCR_VISIBLE_DEVICES: "3,2,1", HIP_VISIBLE_DEVICES: "1", CUDA_VISIBLE_DEVICES: "0"}}
    steps: [{visible_gpus: visible}]
    expect: {visible: [2]}
