# Format version 1. Files like this must open for good, so never edit it.
version: 1
entities:
  animal:
    abstract: true
    traits:
      mobile: {speed: 1.5}
    fragments:
      Body:
        at: &origin {x: 0.25, y: -2}
        gait: WALK
      Label: {text: Bär, legs: 4, tame: false}
      Herd: {size: 12}
    tags: [Wild]
  wolf:
    parent: animal
    traits:
      mobile:
        drag: 0.5
    fragments:
      Body:
        at: {y: 8}
        gait: RUN
  dog:
    parent: wolf
    remove: [Wild]
    fragments:
      Body: {at: *origin}
      Label:
        text: "Rex"
        tame: true
waves:
  - {of: wolf, count: 30}
  - of: dog
