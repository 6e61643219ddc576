cases:
  - name: gives 240
    inputs: { message: "We are 2 adults and want room 14 for 3 nights at $80 a night." }
    expect:
      answer: { pattern: '\b240\b' }
  - name: gives 200
    inputs: { message: "Your offer of $50 a night suits me. I come on 9 May for 4 nights." }
    expect:
      answer: { pattern: '\b200\b' }
