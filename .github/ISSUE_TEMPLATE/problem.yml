name: Report a problem
description: Something on a page is wrong, unclear or does not run.
body:
  - type: input
    id: page
    attributes:
      label: Page
      description: Its address or its title.
    validations:
      required: true
  - type: textarea
    id: problem
    attributes:
      label: What is the problem?
      description: Quote the sentence, or say what you did, what happened and what you expected.
    validations:
      required: true
  - type: textarea
    id: code
    attributes:
      label: Code and output
      description: If a cell is involved, paste what was in it and what it showed.
      render: text
  - type: input
    id: browser
    attributes:
      label: Browser and device
      description: Only if something did not run or looked broken.
      placeholder: Firefox on an Android phone
