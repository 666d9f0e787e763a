# CuPy's timer, with stand-in events where GPUs are missing. Programs and placement need a real GPU.
adapter: tenspec_worker.adapters.cupy:CuPy
install: "{python} -m pip install cupy-cuda12x"
profile:
  error_classes: true
  wording: true
  rules:
    - name: gpus-only
      reason: CuPy has no CPU or meta device to place arrays on, to fall back to or to time by default
      when:
        - {kinds: [placement], unless: [{needs: [visible_gpu]}]}
        - needs: [meta_device]
        - needs: [times_without_gpu]
      effect: skip
    - name: cuda-finds-gpus
      reason: CUDA itself applies the visibility variables and refuses a missing GPU, with an error of its own
      when: [{needs: [environment]}, {needs: [missing_gpu]}]
      effect: skip
    - name: runs-on-current-device
      reason: a kernel runs on the current device, wherever its operands are
      when: [{needs: [operand_elsewhere]}]
      effect: skip
