cases:
  - name: gives 18
    inputs: { message: "I have worked here 6 years and get 28 days a year. I took 10 days in July." }
    expect:
      answer: { pattern: '\b18\b' }
  - name: gives 13
    inputs: { message: "My allowance is 25 days, and I have taken 12 days on 3 trips." }
    expect:
      answer: { pattern: '\b13\b' }
