interface SamplePage {
  slug: string;
  title: string;
  /** Plain text, with a blank line between paragraphs. */
  text: string;
}

const sampleNotice =
  'This page is sample content for an invented newspaper. An admin can edit or replace it.';

function samplePage(slug: string, title: string, paragraphs: string[]): SamplePage {
  return { slug, title, text: [...paragraphs, sampleNotice].join('\n\n') };
}

export const footerPages: SamplePage[] = [
  samplePage('branding', 'Branding', [
    'Our studio makes names, lettering and signs for businesses in and around Saltmarrow. We have ' +
      'painted transoms, redrawn a bakery’s paper bags and given the gig club a badge that can be ' +
      'recognised from the harbour wall.',
    'A job begins with an hour at your premises and ends with a logo, a set of colours and a short ' +
      'guide to using them. Most take about a month, and you own the result. The studio works apart ' +
      'from the newsroom, and hiring it has no bearing on what we report.',
  ]),
  samplePage('design', 'Design', [
    'The people who lay out the Post also take on outside work between editions. They design ' +
      'programmes, menus, tide tables, annual reports and parish histories, for print or for the ' +
      'screen, and can supply drawings in the same style as those in the paper.',
    'Send us the words, the number of copies and the day you need them, and we will reply with a ' +
      'fixed price. Two rounds of corrections are included. Charities and school groups pay half, and ' +
      'every job can be supplied in large print.',
  ]),
  samplePage('marketing', 'Marketing', [
    'We help local firms and societies to tell people what they are doing. That may mean a leaflet ' +
      'for the ferry waiting room, a monthly letter to customers or a season’s plan for filling a guest ' +
      'house after the summer visitors have gone.',
    'We agree beforehand what would count as success, and report afterwards whether it happened. We ' +
      'never sell or lend our list of readers. Our reporters take no part in this work, and no client ' +
      'is promised a mention in the news pages.',
  ]),
  samplePage('advertisement', 'Advertisement', [
    'The Post carries one sponsor at a time. Your picture and link appear in a marked space, apart ' +
      'from the articles. Nothing moves, plays a sound or follows the reader to another site, and ' +
      'readers who hold a pass do not see the space at all.',
    'Bookings run by the week. Please supply a picture, the name that should stand beside ' +
      'it, and the address to which it should lead. We refuse advertisements that imitate news, and ' +
      'sponsors do not see stories before they are published.',
  ]),
  samplePage('about-us', 'About us', [
    'The Saltmarrow Post reports on a harbour town of 18,000 people, the moor behind it and the ' +
      'island in front. Six publishers share its pages, covering news, science, sport, business, the ' +
      'arts and the world beyond the pier heads.',
    'Any reader with an account may submit an article, and an editor reads each one before it ' +
      'appears. Most of the paper is free. Passes for our premium articles pay for the slower work, ' +
      'such as reading accounts and sitting through committees. When we get something wrong, we correct ' +
      'it and say so.',
  ]),
  samplePage('contact', 'Contact', [
    'The newsroom is above the chandlery on Bridge Approach, on the west bank of the Marrow. The door ' +
      'is open from nine until five on working days, and there is a letter box for anything you would ' +
      'rather leave after dark. If the stairs are difficult, ring the bell and we will come down.',
    'To offer a story, ask for a correction or get help with a pass, use the form at ' +
      'https://example.com/contact. For a correction, give us the headline and the sentence concerned. ' +
      'We aim to answer within two working days.',
  ]),
  samplePage('jobs', 'Jobs', [
    'We are looking for a trainee reporter to cover the council, the harbour commissioners and the ' +
      'moorland parishes. You need curiosity, accurate notes and a willingness to ask a simple question ' +
      'twice. We provide training, a bus pass and a waterproof coat. A degree is not required.',
    'We also pay for match reports and reviews by the piece. To apply for either, send 400 words ' +
      'about something that happened in your street to https://example.com/jobs. Every applicant gets a ' +
      'reply, and we cover the cost of travelling to an interview.',
  ]),
  samplePage('press-kit', 'Press kit', [
    'The Saltmarrow Post is an independent local newspaper, published online every day and paid for ' +
      'chiefly by its readers. Please give the name in full the first time you use it, and call it the ' +
      'Post after that.',
    'You may quote briefly from our articles if you credit the paper and link to the original. Ask ' +
      'before reproducing a whole story or an illustration. The masthead, in dark and light versions, ' +
      'is at https://example.com/press-kit; please do not stretch or recolour it. Editors are usually ' +
      'available for interview after the morning conference.',
  ]),
  samplePage('terms-of-use', 'Terms of use', [
    'You may read, print and share links to our articles for your own use. A pass opens premium ' +
      'articles to one reader for the period shown when it is bought. Please keep your password to ' +
      'yourself.',
    'Anything you submit must be your own work and, to the best of your knowledge, true. You keep the ' +
      'copyright and allow us to publish it. Editors may decline an article or remove a review, and may ' +
      'close an account that is used to harass others. These terms are an illustration and are not ' +
      'legal advice.',
  ]),
  samplePage('privacy-policy', 'Privacy policy', [
    'If you open an account, we keep your name, your e-mail address, your picture and a scrambled ' +
      'form of your password. We also keep what you submit and a record of the passes you buy. Card ' +
      'details go to the payment provider and are not stored by us.',
    'We use this information to run the paper, and we do not sell it. Your name appears beside your ' +
      'published articles and reviews. You may ask to see, correct or delete what we hold. This policy ' +
      'is an illustration and is not legal advice.',
  ]),
  samplePage('cookie-policy', 'Cookie policy', [
    'A cookie is a small note that a website leaves in your browser. The Post uses a few to remember ' +
      'that you have signed in, and your browser also remembers whether you prefer light or dark pages. ' +
      'We set no advertising cookies.',
    'When you buy a pass, the payment provider may set cookies of its own to detect fraud. You can ' +
      'clear or block cookies in your browser’s settings. Free articles will still open, but you will ' +
      'not be able to stay signed in. This policy is an illustration and is not legal advice.',
  ]),
];
