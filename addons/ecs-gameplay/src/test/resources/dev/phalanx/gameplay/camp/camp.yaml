version: 1
processors:
  Weather: off
  Ageing: on
entities:
  mule:
    fragments:
      Name: {text: Jürgen}
  scout:
    tags: [Disabled]
    fragments:
      Body:
        at: {x: 1.5, y: -2}
      Bag:
        items:
          - {name: axe, count: 2, runes: [fire, frost]}
          - name: rope
        dice: [4, 6, 20]
        grid: [[0.5], [1, 2]]
        free: [hand]
        worn:
          head: {name: cap, count: 1}
        notes: {7: north, 3: south}
    children:
      - mule
      - {parent: mule, fragments: {Age: {ticks: 9}}}
  loner:
    parent: scout
    remove: [mule, Disabled]
