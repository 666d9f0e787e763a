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
    - name: algebraic-rewrites
      reason: JAX's FAQ says that jit may rearrange or drop operations, as in `log(exp(x))`, and so change the result
      when:
        - {operations: [log], after: [exp]}
        - {operations: [sqrt], after: [square, multiply]}
        # A difference of products is fused, so equal ones need not cancel.
        - {operations: [diff, trapezoid], after: [multiply]}
        - {operations: [add], needs: [negative_zero, scalar_operand]}
      effect: skip
