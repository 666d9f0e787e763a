# A container is treated alike wherever it lies, and no item decides what happens to its neighbours.
kind: containers
cases:
  - name: each_container_keeps_its_type_inside_each_other
    each: {apply: &both [to_scalars, {to_device: meta}]}
    input:
      - &kinds
        list: &list [&tensor {$tensor: 2.5, dtype: float32}]
        tuple: &tuple {$tuple: [*tensor]}
        named: &named {$namedtuple: {x: *tensor}}
        dict: &dict {b: *tensor, a: 1}
        ordered: &ordered {$ordereddict: {b: *tensor, a: 1}}
        default: &default {$defaultdict: {b: *tensor, a: 1}, factory: list}
        record: &record {$dataclass: {x: *tensor}}
      - &items [*list, *tuple, *named, *dict, *ordered, *default, *record]
      - {$tuple: *items}
      - {$namedtuple: *kinds}
      - {$ordereddict: *kinds}
      - {$defaultdict: *kinds, factory: int}
      - {$dataclass: *kinds}
    apply: $apply

  - name: a_plain_first_or_last_item_hides_no_tensor
    each:
      plain: [label, 1, 0.5, null, {$bytes: id}, [], {$array: [1], dtype: int32}]
      apply: *both
    input:
      - &around [$plain, *tensor, $plain]
      - {$tuple: *around}
      - &fields {first: $plain, middle: *tensor, last: $plain}
      - {$namedtuple: *fields}
      - {$dataclass: *fields}
    apply: $apply
