# The whole program under jax.jit, with its array arguments traced.
extends: jax
adapter: tenspec_worker.adapters.jax:JaxJit
profile:
  rules:
    - name: traced-values
      reason: under jit, neither shapes nor Python code can depend on the values of an array
      when:
        - needs: [data_dependent_shape]
        - needs: [data_dependent_branch]
        - needs: [array_to_python]
        - {operations: [repeat], arguments: [repeats=0d, repeats=1d]}
      effect: skip
