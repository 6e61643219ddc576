cases:
  - name: gives 60
    inputs: { message: "Of my 6 plates, 2 arrived broken. They cost $30 each." }
    expect:
      answer: { pattern: '\b60\b' }
  - name: gives 24
    inputs: { message: "I bought 10 mugs at $8 each, and 3 were cracked." }
    expect:
      answer: { pattern: '\b24\b' }
