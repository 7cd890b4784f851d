name: Propose a lesson
description: One idea that the course should teach.
body:
  - type: textarea
    id: question
    attributes:
      label: What question does it answer?
      description: A question about real data, best of all one with a tempting wrong answer.
    validations:
      required: true
  - type: textarea
    id: pencil
    attributes:
      label: What would the reader work by pencil?
      description: Three to six rows, with numbers that a person can do.
  - type: input
    id: place
    attributes:
      label: Where does it belong?
      description: The chapter, and the lessons to read first.
  - type: checkboxes
    id: author
    attributes:
      label: Writing it
      options:
        - label: I would like to write this lesson.
