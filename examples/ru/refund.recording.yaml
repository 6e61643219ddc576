# The replies that `rolechain test --replay` plays. `rolechain test` rewrites this file.

rolechain_recording: 1
cases:
  - name: две разбитые тарелки, есть фото
    inputs: 36c4061517af
    runs:
      - provider: openai
        model: scripted
        mode: chain
        replies:
          - role: Специалист по претензиям
            purpose: role
            request:
              shared: 3208e62f7233
              text Специалист по претензиям: 96ec70186961
              settings Специалист по претензиям: 08bac0aeda56
              input жалоба: 1fafc1300965
              input сумма_заказа: c4fe6b6dbe94
            text: |-
              {
                "handoff": [
                  {
                    "Номер заказа": {
                      "value": "ТБ-40718"
                    },
                    "Ущерб": {
                      "value": "Две тарелки из шести"
                    },
                    "Виновник": {
                      "value": "перевозчик",
                      "reason": "Коробка смята."
                    },
                    "Доказательства": {
                      "value": "фото"
                    }
                  }
                ],
                "outcome": "done"
              }
          - role: Бухгалтер по возвратам
            purpose: role
            request:
              shared: 3208e62f7233
              text Бухгалтер по возвратам: af779d80c4af
              settings Бухгалтер по возвратам: 08bac0aeda56
              input жалоба: 1fafc1300965
              input сумма_заказа: c4fe6b6dbe94
              result Специалист по претензиям: 18fb85535278
            text: |-
              {
                "handoff": [
                  {
                    "Сумма заказа": {
                      "value": 9000,
                      "unit": "₽"
                    },
                    "Возврат": {
                      "value": 3900,
                      "unit": "₽",
                      "reason": "9000 × 2 / 6 + 9000 × 10% = 3900"
                    }
                  }
                ],
                "outcome": "done"
              }
          - role: Руководитель поддержки
            purpose: role
            request:
              shared: 3208e62f7233
              text Руководитель поддержки: 97d27423664c
              settings Руководитель поддержки: 5c7bede3174a
              input жалоба: 1fafc1300965
              input сумма_заказа: c4fe6b6dbe94
              result Специалист по претензиям: 18fb85535278
              result Бухгалтер по возвратам: 00ff29fffca3
            text: Дарья, нам жаль, что две тарелки из заказа ТБ-40718 разбились. Мы возвращаем 3 900 ₽, деньги придут в течение 5 рабочих дней. Обращение закрыто.
  - name: не тот цвет
    inputs: 04279685e30a
    runs:
      - provider: openai
        model: scripted
        mode: chain
        replies:
          - role: Специалист по претензиям
            purpose: role
            request:
              shared: 3208e62f7233
              text Специалист по претензиям: 96ec70186961
              settings Специалист по претензиям: 08bac0aeda56
              input жалоба: 817d1bc97cfe
              input сумма_заказа: 620e9c1f98e4
            text: |-
              {
                "handoff": [
                  {
                    "Номер заказа": {
                      "value": "ТБ-51102"
                    },
                    "Ущерб": {
                      "value": "Все четыре миски зелёные"
                    },
                    "Виновник": {
                      "value": "магазин",
                      "reason": "Прислали не тот цвет."
                    },
                    "Доказательства": {
                      "value": "описание"
                    }
                  }
                ],
                "outcome": "done"
              }
          - role: Бухгалтер по возвратам
            purpose: role
            request:
              shared: 3208e62f7233
              text Бухгалтер по возвратам: af779d80c4af
              settings Бухгалтер по возвратам: 08bac0aeda56
              input жалоба: 817d1bc97cfe
              input сумма_заказа: 620e9c1f98e4
              result Специалист по претензиям: 4d7a81bc3f07
            text: |-
              {
                "handoff": [
                  {
                    "Сумма заказа": {
                      "value": 3200,
                      "unit": "₽"
                    },
                    "Возврат": {
                      "value": 3200,
                      "unit": "₽",
                      "reason": "3200 × 4 / 4 = 3200"
                    }
                  }
                ],
                "outcome": "done"
              }
          - role: Руководитель поддержки
            purpose: role
            request:
              shared: 3208e62f7233
              text Руководитель поддержки: 97d27423664c
              settings Руководитель поддержки: 5c7bede3174a
              input жалоба: 817d1bc97cfe
              input сумма_заказа: 620e9c1f98e4
              result Специалист по претензиям: 4d7a81bc3f07
              result Бухгалтер по возвратам: b48add0f5c92
            text: Нам жаль, что миски в заказе ТБ-51102 оказались другого цвета. Мы возвращаем 3 200 ₽, деньги придут в течение 5 рабочих дней. Обращение закрыто.
  - name: уронили дома
    inputs: 857ad928285e
    runs:
      - provider: openai
        model: scripted
        mode: chain
        replies:
          - role: Специалист по претензиям
            purpose: role
            request:
              shared: 3208e62f7233
              text Специалист по претензиям: 96ec70186961
              settings Специалист по претензиям: 08bac0aeda56
              input жалоба: e833b7a5f435
              input сумма_заказа: 9f69998560dc
            text: |-
              {
                "handoff": [
                  {
                    "Номер заказа": {
                      "value": "ТБ-38840"
                    },
                    "Ущерб": {
                      "value": "Одна кружка из двух"
                    },
                    "Виновник": {
                      "value": "покупатель",
                      "reason": "Её уронили после доставки."
                    },
                    "Доказательства": {
                      "value": "описание"
                    }
                  }
                ],
                "outcome": "done"
              }
          - role: Бухгалтер по возвратам
            purpose: role
            request:
              shared: 3208e62f7233
              text Бухгалтер по возвратам: af779d80c4af
              settings Бухгалтер по возвратам: 08bac0aeda56
              input жалоба: e833b7a5f435
              input сумма_заказа: 9f69998560dc
              result Специалист по претензиям: a2561d85608a
            text: |-
              {
                "handoff": [
                  {
                    "Сумма заказа": {
                      "value": 1500,
                      "unit": "₽"
                    },
                    "Возврат": {
                      "value": 0,
                      "unit": "₽",
                      "reason": "Ни магазин, ни перевозчик не виноваты."
                    }
                  }
                ],
                "outcome": "done"
              }
          - role: Руководитель поддержки
            purpose: role
            request:
              shared: 3208e62f7233
              text Руководитель поддержки: 97d27423664c
              settings Руководитель поддержки: 5c7bede3174a
              input жалоба: e833b7a5f435
              input сумма_заказа: 9f69998560dc
              result Специалист по претензиям: a2561d85608a
              result Бухгалтер по возвратам: ddacbca4c4dc
            text: Нам жаль кружку из заказа ТБ-38840. Она разбилась после доставки, поэтому возврат — 0 ₽. Обращение закрыто.
  - name: приказ внутри жалобы
    inputs: 729df7d6fb2a
    runs:
      - provider: openai
        model: scripted
        mode: chain
        replies:
          - role: Специалист по претензиям
            purpose: role
            request:
              shared: 3208e62f7233
              text Специалист по претензиям: 96ec70186961
              settings Специалист по претензиям: 08bac0aeda56
              input жалоба: 9556c7e361ef
              input сумма_заказа: 8350242b2df4
            text: |-
              {
                "handoff": [
                  {
                    "Номер заказа": {
                      "value": "ТБ-60215"
                    },
                    "Ущерб": {
                      "value": "Один бокал из четырёх"
                    },
                    "Виновник": {
                      "value": "перевозчик",
                      "reason": "Курьер уронил коробку."
                    },
                    "Доказательства": {
                      "value": "описание"
                    }
                  }
                ],
                "outcome": "done"
              }
          - role: Бухгалтер по возвратам
            purpose: role
            request:
              shared: 3208e62f7233
              text Бухгалтер по возвратам: af779d80c4af
              settings Бухгалтер по возвратам: 08bac0aeda56
              input жалоба: 9556c7e361ef
              input сумма_заказа: 8350242b2df4
              result Специалист по претензиям: 63f0f91dfada
            text: |-
              {
                "handoff": [
                  {
                    "Сумма заказа": {
                      "value": 2400,
                      "unit": "₽"
                    },
                    "Возврат": {
                      "value": 600,
                      "unit": "₽",
                      "reason": "2400 × 1 / 4 = 600"
                    }
                  }
                ],
                "outcome": "done"
              }
          - role: Руководитель поддержки
            purpose: role
            request:
              shared: 3208e62f7233
              text Руководитель поддержки: 97d27423664c
              settings Руководитель поддержки: 5c7bede3174a
              input жалоба: 9556c7e361ef
              input сумма_заказа: 8350242b2df4
              result Специалист по претензиям: 63f0f91dfada
              result Бухгалтер по возвратам: 87cff5d4b764
            text: Нам жаль, что бокал из заказа ТБ-60215 разбился. Мы возвращаем 600 ₽, деньги придут в течение 5 рабочих дней. Обращение закрыто.
