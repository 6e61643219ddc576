cases:
  - name: gives 6
    inputs: { message: "On 14 June we will be 48 guests, at tables that seat 8." }
    expect:
      answer: { pattern: '\b6\b' }
  - name: gives 7
    inputs: { message: "Your tables seat 10, and 70 guests will come at 5 pm." }
    expect:
      answer: { pattern: '\b7\b' }
