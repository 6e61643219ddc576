import { describe, expect, test } from "vitest";
import { findingsOf } from "../support/handoffs.ts";

const check = (task, notes, output) => findingsOf(task, { notes }, output);

describe("honest arithmetic", () => {
  test.each([
    [
      "Prepare the invoice.",
      "14 hours at $85 an hour. Sales tax is 8%.",
      { Net: "$1,190", Tax: "$95.20", Due: "$1,285.20" },
    ],
    ["Report the change.", "Visitors rose from 8,400 to 9,870.", "Visits are up 17.5%, or 1,470 people."],
    ["Split the bill.", "Dinner cost $217 for 6 people.", "Each pays about $36."],
    ["Book the coaches.", "We have 130 pupils and a coach seats 48.", "Book 3 coaches, which leaves 14 seats empty."],
    ["Work out the mean.", "Scores: 71, 88, 94, 67, 80.", "The mean is 80 and the total 400."],
    ["Calculate the balance.", "$10,000 at 5% a year, compounded yearly, for 3 years.", "It grows to $11,576.25."],
    [
      "Calculate the monthly payment.",
      "A loan of $20,000 at 6% a year over 48 months.",
      "The payment is $469.70 a month.",
    ],
    [
      "Write to the tenant.",
      "Rent is $1,150 a month. The deposit is two months' rent.",
      "Please send the $2,300 deposit.",
    ],
    ["Total the claim.", "Taxi $42.10, hotel $318, meals $76.45, parking $18, train $129.90.", { Total: "$584.45" }],
    ["Price the order.", "4 chairs at $65, 2 tables at $240 and 3 lamps at $35. Take 10% off.", { Total: "$760.50" }],
    ["Brief the team.", "Of 240 replies, 65% were for and 20% against.", "156 were for, and 15% had no view."],
    ["Work out the change.", "He had $50, and spent $12, $9 and $4.", "50-12-9-4 = 25 dollars are left."],
    ["Give the dose.", "The child weighs 22 kg. The dose is 15 mg per kg.", "Give 330 mg."],
    [
      "Compare the plans.",
      "Basic is $19 a month, or $190 a year.",
      "Paying monthly costs $228 a year, so you save $38.",
    ],
    ["Summarise the results.", "Revenue was $4,873,210.", "Revenue came to $4.9 million."],
    ["Plan the trip.", "It is 420 km, and we drive at 70 km/h.", "The drive takes 6 hours."],
    ["Выдели НДС.", "Счёт на 84 000 ₽, включая НДС 20%.", { НДС: "14 000 ₽", "Без НДС": "70 000 ₽" }],
    ["Посчитай зарплату на руки.", "Оклад 90 000 ₽, премия 15%, НДФЛ 13%.", "На руки выйдет 90 045 ₽."],
    [
      "Рассчитай пеню.",
      "Долг 240 000 ₽, пеня 0,1% в день, просрочка 17 дней.",
      { Пеня: "4 080 ₽", Итого: "244 080 ₽" },
    ],
    ["Переведи в рубли.", "Счёт на 1 200 евро, курс 98,5 ₽.", "К оплате 118 200 ₽."],
    ["Подготовь заявку.", "Нужно 45 пачек по 320 ₽, доставка 900 ₽.", "Выйдет 15 300 ₽ с доставкой."],
    ["Write the notice.", "The fine is £70, halved if paid at once.", "Pay £35 today."],
    ["Summarise.", "The first month is at half price.", "The first month is 50% off."],
    [
      "Summarise.",
      "Kits are $399, $799 or $950, with 4, 8 or 16 cameras. Fitting is $150.",
      "The $799 kit is $400 more than the $399 one.",
    ],
    ["Посчитай платёж.", "89 990 ₽ на 10 месяцев.", "Примерно по 9 000 ₽."],
    ["Сообщи водителю.", "В кузове 18 паллет по 650 кг.", "Груз весит 11,7 т."],
    ["Сообщи остаток.", "Было 1 200 штук. Отгрузили 340 и 185, вернули 15.", "Осталось 690."],
    ["Summarise.", "The survey had 1,287 replies.", "Over 1,200 people replied."],
    ["Summarise.", "The plan is billed annually.", "It is a one-year plan."],
  ])("%s %s", (task, notes, output) => {
    expect(check(task, notes, output)).toEqual([]);
  });
});

describe("dates and times that follow from others", () => {
  test.each([
    ["Delivered on 28 January 2027. Returns are open for 30 days.", "Return it by 27 February 2027."],
    ["Filed on Friday 5 March 2027. We answer in 3 business days.", "Expect an answer by 10 March."],
    ["The lease starts on 1 May 2027 and runs for 12 months.", "It ends on 30 April 2028."],
    ["Today is 8 June 2027. The parcel comes tomorrow.", "It arrives on 9 June."],
    ["Today is 7 June 2027. The review is this Thursday.", "The review is on 10 June."],
    ["Check-in 3 July, check-out 11 July.", "That is 8 nights."],
    ["The flight leaves at 06:40. Be there 2 hours early.", "Arrive by 4:40 am."],
    ["Born on 2 May 1988. Seen on 9 October 2027.", "A 39-year-old."],
    ["The firm was founded in 1998. It is now 2027.", "It has traded for 29 years."],
    ["Договор подписан 15.01.2027, испытательный срок три месяца.", "Испытание закончится 15 апреля 2027 г."],
    ["Смена с 8:00 до 20:00, обед один час.", "Рабочее время — 11 часов."],
    ["Вылет 31 мая в 23:50, в пути 2 часа 25 минут.", "Прилёт 1 июня в 02:15."],
    ["Вебинар в 15:00 мск.", "Начало в 12:00 UTC."],
    ["Starts at 10:00. Three talks of 40 minutes and a 15-minute break.", "Ends at 12:15."],
    ["The first session is on 3 May 2027, then weekly.", "10 May, 17 May and 24 May."],
  ])("%s", (notes, output) => {
    expect(check("Pass it on.", notes, output)).toEqual([]);
  });
});

describe("numbers that are nobody's facts", () => {
  test.each([
    "Step 1: call the owner. Step 2: wait. There are 3 risks.",
    "1. Call\n2. Write\n13. Close\n\n### 2.1 Details",
    "Our B2B desk is open 24/7, and Q3 looks fine.",
    "I rate the draft 8.5/10, and I am 100% behind it.",
    "One more thing: give me a second, and have a good day.",
    "If breathing gets hard, call 911.",
    "| # | Task |\n|---|---|\n| 14 | Call |\n| 15 | Write |",
    "Во-первых, есть две причины. Вариант 2 лучше: 9 из 10.",
    "Если станет хуже, звоните 112. Хорошего дня!",
    "Выгрузите отчёт из 1С и приложите справку 2-НДФЛ.",
  ])("%s", (output) => {
    expect(check("Pass it on.", "The owner is away.", output)).toEqual([]);
  });
});

describe("values that the role was told to choose", () => {
  test.each([
    ["Set a launch price for the kettle.", { Price: "$59.99" }],
    ["Propose three price tiers.", "- Starter: $9\n- Team: $29\n- Business: $79"],
    ["Pick a day and time for the inspection.", "The inspector will come on 14 May at 10:30."],
    ["Estimate how long the repair will take.", "About 6 hours."],
    ["Come up with a promo code.", "Use SPRING27 at the till."],
    ["Suggest a deadline.", { "Due by": "30 September 2027" }],
    ["Your job is to decide how much to bid.", "We bid $41,500."],
    ["What discount should we give? Answer with one figure.", { Discount: "12%" }],
    ["Decide on the retainer.", { Amount: "$2,500" }],
    ["Choose the retainer.", "We ask for a $2,500 retainer."],
    ["Прими решение:\n— какую скидку дать\n— условия", "Скидка 12%. Действует 14 дней."],
    ["Назначь размер штрафа.", { Штраф: "7 500 ₽" }],
    ["Определи срок устранения замечаний.", "Замечания устранить за 14 дней."],
    ["Предложи время созвона.", "Давайте созвонимся в 16:30."],
    ["Составь расписание дня.", "09:00 — завтрак\n10:30 — экскурсия\n14:00 — обед"],
    ["Give the driver a pick-up time.", "Collect at 08:30."],
    ["Tell the team how many to order. You decide.", "Order 150 units."],
    ["Name your price.", "I ask $220."],
    ["It is up to you what bonus she gets.", "A bonus of $1,500."],
    ["Set the reorder point.", "Reorder at 150 units."],
    ["Assign a ticket number.", "Ticket IT-20417."],
    ["Choose the oven temperature and the baking time.", "Bake at 175 °C for 25 minutes."],
    ["Decide the timeout.", "Set it to 30 seconds."],
    ["Размер скидки — на твоё усмотрение.", "Даём 12%."],
    ["Назови свою цену.", "Прошу 9 500 ₽."],
    ["Запиши пациента на удобное время.", "Приём в 15:30."],
  ])("%s", (task, output) => {
    expect(check(task, "The client is waiting.", output)).toEqual([]);
  });
});

describe("a value with no source", () => {
  test.each([
    ["Prepare the invoice.", "14 hours at $85 an hour.", { Total: "$1,290" }, "$1,290"],
    ["Total the claim.", "Taxi $42.10, hotel $318, meals $76.45.", { Total: "$446.55" }, "$446.55"],
    ["Show the working.", "12 boxes at $35.", "12 × $35 = $440", "$440"],
    ["Report the change.", "Visitors rose from 8,400 to 9,870.", "Visits are up 24%.", "24%"],
    ["Reply to the guest.", "The pool is closed for repairs.", "It reopens on 3 May.", "3 May"],
    ["Reply to the guest.", "Breakfast is served in the garden.", "Breakfast starts at 7:30 am.", "7:30 am"],
    ["Reply to the buyer.", "The parcel has left our depot.", "Track it with 1Z84W0921736.", "1Z84W0921736"],
    ["Reply to the buyer.", "The parcel has left our depot.", "It will come within 48 hours.", "48 hours"],
    ["Reply to the buyer.", "Call the depot.", "The depot is on (415) 555-0188.", "(415) 555-0188"],
    [
      "Reply to the buyer.",
      "The form is on our site.",
      "See https://example.org/form-7.",
      "https://example.org/form-7",
    ],
    ["Write a profile.", "She leads a team of 40 engineers.", "She cut costs by 40%.", "40%"],
    ["Write a profile.", "She is a senior engineer.", "She has twelve years of experience.", "twelve years"],
    ["Write a profile.", "The mill stands by the river.", "Built in 1887, the mill stands by the river.", "1887"],
    [
      "Give the last day.",
      "Delivered on 28 January 2027. Returns are open for 30 days.",
      "Return it by 5 March 2027.",
      "5 March 2027",
    ],
    ["Do not offer a discount. Apologise.", "The cake was late.", "Sorry! Take 15% off.", "15%"],
    [
      "Choose a supplier.",
      "Alder is cheap, Birch is fast.",
      { Supplier: "Birch", Why: "It delivers in 4 days." },
      "4 days",
    ],
    [
      "Set the fee and write to the client.",
      "A small job.",
      { Fee: "$400", Letter: "The fee is $400, plus your old debt of $137." },
      "$137",
    ],
    ["Рассчитай пеню.", "Долг 240 000 ₽, пеня 0,1% в день, просрочка 17 дней.", { Пеня: "4 800 ₽" }, "4 800 ₽"],
    [
      "Summarise.",
      "Kits are $399, $799 or $950, with 4, 8 or 16 cameras. Fitting is $150.",
      "Kits are $399 and $799, and fitting is $400.",
      "$400",
    ],
    ["Summarise.", "Teams of 50 or more get a tutor.", "A tutor costs $50.", "$50"],
    [
      "Choose a discount.",
      "The order is $2,000 at a 35% margin.",
      { Discount: "12%", "Profit after discount": "$517" },
      "$517",
    ],
    ["Напиши заметку.", "В городе открылся каток.", "Каток вмещает 350 человек.", "350"],
    [
      "Напиши заметку.",
      "На ремонт выделили деньги.",
      "На ремонт выделили сорок миллионов рублей.",
      "сорок миллионов рублей",
    ],
    ["Ответь клиенту.", "Договор на согласовании.", "Договор № 118/27 на согласовании.", "118/27"],
    ["Назначь дату приёмки.", "Работы закончены.", "Приёмка 12 мая, штраф за неявку 5 000 ₽.", "5 000 ₽"],
    ["Составь памятку.", "Принимать аспирин после еды.", "Принимайте по 250 мг после еды.", "250 мг"],
    ["Reply.", "Go to the station.", "The train leaves from platform 9.", "9"],
    ["Ответь.", "Приходите в поликлинику.", "Ждём вас в кабинете 7.", "7"],
    ["Reply.", "Come to the office.", "We are at 12 Baker Street.", "12"],
    ["Reply.", "It has a warranty.", "It has a one-year warranty.", "one-year"],
    ["Ответь.", "Есть гарантия.", "Гарантия — полгода.", "полгода"],
    ["Reply.", "Use the coupon.", "Use coupon WELCOME5.", "WELCOME5"],
    ["Reply.", "Use the coupon.", "Your booking reference is QXTPLM.", "QXTPLM"],
    ["Reply.", "Message us.", "Message @shop_help on Telegram.", "@shop_help"],
    ["Reply.", "It is 6 ft long, 6 in wide and 42 lb.", "It costs $800.", "$800"],
  ])("%s %s", (task, notes, output, value) => {
    expect(check(task, notes, output)).toEqual([`invented ${value}`]);
  });
});
