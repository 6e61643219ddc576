cases:
  - name: gives 27
    inputs: { message: "Class 5 goes to the zoo with 24 pupils and 3 adults." }
    expect:
      answer: { pattern: '\b27\b' }
  - name: gives 34
    inputs: { message: "On 11 April, 4 adults will take 30 pupils to the museum." }
    expect:
      answer: { pattern: '\b34\b' }
