cases:
  - name: gives 14
    inputs: { record: "A book of 300 pages came back 7 days late. The fine is $2 a day." }
    expect:
      answer: { pattern: '\b14\b' }
  - name: gives 15
    inputs: { record: "The fine is $3 a day. Card 418 returned an atlas 5 days late." }
    expect:
      answer: { pattern: '\b15\b' }
  - name: gives 32
    inputs: { record: "A loan of 21 days ended 8 days late, at a fine of $4 a day." }
    expect:
      answer: { pattern: '\b32\b' }
