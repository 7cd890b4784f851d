name: Report a fault in the tools
description: A `./run` command or the installed `course` command fails or misleads.
body:
  - type: textarea
    id: output
    attributes:
      label: The command and all that it printed
      render: text
    validations:
      required: true
  - type: textarea
    id: expected
    attributes:
      label: What did you expect?
  - type: input
    id: system
    attributes:
      label: Operating system, and versions of Python and Node
    validations:
      required: true
