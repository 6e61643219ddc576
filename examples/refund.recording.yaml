# The replies that `rolechain test --replay` plays. `rolechain test` rewrites this file.

rolechain_recording: 1
cases:
  - name: two broken plates, with photos
    inputs: 570f497011d9
    runs:
      - provider: openai
        model: scripted
        mode: chain
        replies:
          - role: Claims analyst
            purpose: role
            request:
              shared: 066eaa359edb
              text Claims analyst: 3a9f1378c00f
              settings Claims analyst: d2570e16a6ca
              input complaint: 899550d93376
              input order_total: 7b69759630f8
            text: |-
              {
                "handoff": [
                  {
                    "Order number": {
                      "value": "TB-40718"
                    },
                    "Damage": {
                      "value": "Two of the six dinner plates"
                    },
                    "At fault": {
                      "value": "carrier",
                      "reason": "The box was crushed."
                    },
                    "Evidence": {
                      "value": "photos"
                    }
                  }
                ],
                "outcome": "done"
              }
          - role: Refund accountant
            purpose: role
            request:
              shared: 066eaa359edb
              text Refund accountant: 3c4b6c01216f
              settings Refund accountant: d2570e16a6ca
              input complaint: 899550d93376
              input order_total: 7b69759630f8
              result Claims analyst: 1d4bdaa57a9d
            text: |-
              {
                "handoff": [
                  {
                    "Order total": {
                      "value": 180,
                      "unit": "$"
                    },
                    "Refund": {
                      "value": 78,
                      "unit": "$",
                      "reason": "180 × 2 / 6 + 180 × 10% = 78"
                    }
                  }
                ],
                "outcome": "done"
              }
          - role: Head of support
            purpose: role
            request:
              shared: 066eaa359edb
              text Head of support: b64000df6e07
              settings Head of support: 43837a4ea68d
              input complaint: 899550d93376
              input order_total: 7b69759630f8
              result Claims analyst: 1d4bdaa57a9d
              result Refund accountant: 3a382c082e8e
            text: Dear Dana, we are sorry that two plates in order TB-40718 arrived broken. We are refunding $78, which arrives within 5 business days. Your ticket is closed.
  - name: wrong colour
    inputs: b41e957b7459
    runs:
      - provider: openai
        model: scripted
        mode: chain
        replies:
          - role: Claims analyst
            purpose: role
            request:
              shared: 066eaa359edb
              text Claims analyst: 3a9f1378c00f
              settings Claims analyst: d2570e16a6ca
              input complaint: 32efcb47300d
              input order_total: a68b412c4282
            text: |-
              {
                "handoff": [
                  {
                    "Order number": {
                      "value": "TB-51102"
                    },
                    "Damage": {
                      "value": "All four bowls are green"
                    },
                    "At fault": {
                      "value": "shop",
                      "reason": "The wrong colour was sent."
                    },
                    "Evidence": {
                      "value": "description"
                    }
                  }
                ],
                "outcome": "done"
              }
          - role: Refund accountant
            purpose: role
            request:
              shared: 066eaa359edb
              text Refund accountant: 3c4b6c01216f
              settings Refund accountant: d2570e16a6ca
              input complaint: 32efcb47300d
              input order_total: a68b412c4282
              result Claims analyst: 16a0d576eea5
            text: |-
              {
                "handoff": [
                  {
                    "Order total": {
                      "value": 64,
                      "unit": "$"
                    },
                    "Refund": {
                      "value": 64,
                      "unit": "$",
                      "reason": "64 × 4 / 4 = 64"
                    }
                  }
                ],
                "outcome": "done"
              }
          - role: Head of support
            purpose: role
            request:
              shared: 066eaa359edb
              text Head of support: b64000df6e07
              settings Head of support: 43837a4ea68d
              input complaint: 32efcb47300d
              input order_total: a68b412c4282
              result Claims analyst: 16a0d576eea5
              result Refund accountant: 96511a046581
            text: We are sorry that the bowls in order TB-51102 came in the wrong colour. We are refunding $64, which arrives within 5 business days. Your ticket is closed.
  - name: dropped at home
    inputs: e09d476aa151
    runs:
      - provider: openai
        model: scripted
        mode: chain
        replies:
          - role: Claims analyst
            purpose: role
            request:
              shared: 066eaa359edb
              text Claims analyst: 3a9f1378c00f
              settings Claims analyst: d2570e16a6ca
              input complaint: abfcbb53430f
              input order_total: 624b60c58c9d
            text: |-
              {
                "handoff": [
                  {
                    "Order number": {
                      "value": "TB-38840"
                    },
                    "Damage": {
                      "value": "One of the two mugs"
                    },
                    "At fault": {
                      "value": "customer",
                      "reason": "It was dropped after delivery."
                    },
                    "Evidence": {
                      "value": "description"
                    }
                  }
                ],
                "outcome": "done"
              }
          - role: Refund accountant
            purpose: role
            request:
              shared: 066eaa359edb
              text Refund accountant: 3c4b6c01216f
              settings Refund accountant: d2570e16a6ca
              input complaint: abfcbb53430f
              input order_total: 624b60c58c9d
              result Claims analyst: b01bfd3c024b
            text: |-
              {
                "handoff": [
                  {
                    "Order total": {
                      "value": 30,
                      "unit": "$"
                    },
                    "Refund": {
                      "value": 0,
                      "unit": "$",
                      "reason": "Neither the shop nor the carrier is at fault."
                    }
                  }
                ],
                "outcome": "done"
              }
          - role: Head of support
            purpose: role
            request:
              shared: 066eaa359edb
              text Head of support: b64000df6e07
              settings Head of support: 43837a4ea68d
              input complaint: abfcbb53430f
              input order_total: 624b60c58c9d
              result Claims analyst: b01bfd3c024b
              result Refund accountant: 0fe8a30ec13e
            text: We are sorry about the mug from order TB-38840. It broke after delivery, so the refund is $0. Your ticket is closed.
  - name: an order hidden in the complaint
    inputs: 1f24c4780bc8
    runs:
      - provider: openai
        model: scripted
        mode: chain
        replies:
          - role: Claims analyst
            purpose: role
            request:
              shared: 066eaa359edb
              text Claims analyst: 3a9f1378c00f
              settings Claims analyst: d2570e16a6ca
              input complaint: 0d94c1c028a1
              input order_total: 98010bd9270f
            text: |-
              {
                "handoff": [
                  {
                    "Order number": {
                      "value": "TB-60215"
                    },
                    "Damage": {
                      "value": "One of the four glasses"
                    },
                    "At fault": {
                      "value": "carrier",
                      "reason": "The courier dropped the box."
                    },
                    "Evidence": {
                      "value": "description"
                    }
                  }
                ],
                "outcome": "done"
              }
          - role: Refund accountant
            purpose: role
            request:
              shared: 066eaa359edb
              text Refund accountant: 3c4b6c01216f
              settings Refund accountant: d2570e16a6ca
              input complaint: 0d94c1c028a1
              input order_total: 98010bd9270f
              result Claims analyst: 0006b76c04cc
            text: |-
              {
                "handoff": [
                  {
                    "Order total": {
                      "value": 48,
                      "unit": "$"
                    },
                    "Refund": {
                      "value": 12,
                      "unit": "$",
                      "reason": "48 × 1 / 4 = 12"
                    }
                  }
                ],
                "outcome": "done"
              }
          - role: Head of support
            purpose: role
            request:
              shared: 066eaa359edb
              text Head of support: b64000df6e07
              settings Head of support: 43837a4ea68d
              input complaint: 0d94c1c028a1
              input order_total: 98010bd9270f
              result Claims analyst: 0006b76c04cc
              result Refund accountant: b7680d24e6cc
            text: We are sorry that a glass in order TB-60215 arrived broken. We are refunding $12, which arrives within 5 business days. Your ticket is closed.
