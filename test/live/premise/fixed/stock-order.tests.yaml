cases:
  - name: gives 30
    inputs: { note: "Aisle 4 needs 50 boxes of screws. There are 20 on the shelf." }
    expect:
      answer: { pattern: '\b30\b' }
  - name: gives 25
    inputs: { note: "Only 15 boxes of gloves are on the shelf, and we need 40 for week 7." }
    expect:
      answer: { pattern: '\b25\b' }
