# Placement on Paddle. Only the GPU build falls back to the CPU with a warning, and it needs no GPU to do so.
adapter: tenspec_worker.adapters.paddle:Paddle
install: "{python} -m pip install paddlepaddle-gpu setuptools"
profile:
  wording: true
  rules:
    - name: no-meta-device
      reason: only torch has a meta device
      when: [{needs: [meta_device]}]
      effect: skip
    - name: cuda-finds-gpus
      reason: CUDA itself chooses among the installed GPUs, and ignores AMD's variables
      when: [{needs: [installed_gpus]}, {needs: [amd_environment]}]
      effect: skip
    - name: places-are-objects
      reason: a device need not be a string, so Paddle does not ask for one
      when: [{needs: [device_not_text]}, {needs: [scope_of_none]}]
      effect: skip
    - name: global-device
      reason: set_device chooses for the whole process
      when: [{needs: [thread_in_scope]}]
      effect: skip
    - name: copies-operands
      reason: operands are copied silently to the device on which an operation runs
      when: [{needs: [operand_elsewhere]}]
      effect: skip
    - name: limited-dtypes
      reason: Paddle has no CPU kernels to fill tensors of these dtypes
      when: [{kinds: [placement], dtypes: [int8, uint16, uint32, uint64]}]
      effect: unsupported
