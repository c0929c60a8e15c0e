import { wallClockAt } from '#web/shared/formats/wall-clock.ts';
import { expect, pictureFile, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { editorIn, paste, reopen, update } from '../support/editor.ts';
import { publisherName } from '../support/newsroom.ts';

const title = 'The swing bridge reopens';
const timeZone = 'Asia/Kathmandu';
const minute = 60_000;
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

const wordBullet = (text) => `
<p class=MsoListParagraph style='text-indent:-18.0pt;mso-list:l0 level1 lfo1'><![if !supportLists]><span
style='font-family:Symbol'><span style='mso-list:Ignore'>·<span>&nbsp;&nbsp;</span></span></span><![endif]>${text}<o:p></o:p></p>`;
const fromWord = `<html xmlns:o="urn:schemas-microsoft-com:office:office" xmlns:w="urn:schemas-microsoft-com:office:word">
<head><meta name=Generator content="Microsoft Word 15"><style>@list l0:level1 {mso-level-number-format:bullet;}</style></head>
<body lang=EN-GB><!--StartFragment-->
<h2>What was mended<o:p></o:p></h2>${wordBullet('The deck')}${wordBullet('The gears')}
<p class=MsoNormal><span style='font-family:"Calibri",sans-serif;color:#1F497D'>Repairs took <b>nine</b> weeks.<o:p></o:p></span></p>
<!--EndFragment--></body></html>`;

async function typeAfter(box, words, text) {
  await box.getByText(words).click();
  await box.page().keyboard.press('End');
  await box.page().keyboard.type(text);
}

// Each step has a shorter test of its own.
test(
  'a story goes from Word through the desk to its readers, and is corrected',
  { tag: '@matrix' },
  async ({ site, open }) => {
    test.slow();
    ok(await site.admin.patch('/site/settings', { timeZone }));
    const author = await site.member('Harbour Desk');
    const writer = await open(author, '/addArticles');
    const editor = await open(site.admin);
    const reader = await open(site.visitor());
    const desk = editor.getByRole('dialog');
    const ownRow = writer.getByRole('row', { name: title });
    const story = reader.getByRole('main');
    let id;
    const read = () => visit(reader, `/articlesDetails/${id}`);

    await test.step('the writer pastes from Word, adds a picture and submits', async () => {
      const box = await editorIn(writer);
      await writer.getByLabel('Title', { exact: true }).fill(title);
      await box.click();
      await paste(box, { html: fromWord });
      await expect(box.getByRole('listitem')).toHaveText(['The deck', 'The gears']);
      const chooser = writer.waitForEvent('filechooser');
      await button(writer, 'Add a picture').click();
      await (await chooser).setFiles(await pictureFile(600, 400));
      await box.getByLabel('Alt text').fill('The bridge, swung open');
      await expect(box.getByRole('img', { name: 'The bridge, swung open' })).toBeVisible();
      await writer.getByLabel('Upload Image').setInputFiles(await pictureFile());
      await writer.getByLabel('Publisher').selectOption(publisherName);
      await button(writer, 'Add Article').click();
      await expect(ownRow).toContainText('pending');
      id = ok(await author.get('/myArticles'))[0]._id;
    });

    await test.step('the editor asks for changes', async () => {
      await visit(editor, '/dashboard/queue');
      await button(editor, title).click();
      await button(desk, 'Ask for changes').click();
      await editor.getByLabel('What should change?').fill('What did it cost?');
      await button(desk, 'Send to the author').click();
      await expect(editor.getByText('The queue is clear.')).toBeVisible();
    });

    await test.step('the writer answers the note and revises', async () => {
      await visit(writer, `/myArticles?notes=${id}`);
      await expect(writer.getByRole('log')).toContainText('What did it cost?');
      await writer.getByLabel('Add a note').fill('I have asked the council.');
      await button(writer, 'Send note').click();
      await expect(writer.getByRole('log')).toContainText('I have asked the council.');
      await writer.keyboard.press('Escape');
      await expect(ownRow).toContainText(/Changes requested.*2 notes/);
      await typeAfter(await reopen(writer), 'Repairs took', ' They cost 40,000.');
      await update(writer);
      await expect(ownRow).toContainText('pending');
    });

    await test.step('the editor schedules it, and it goes live at that time and not before', async () => {
      await visit(editor, `/dashboard/queue?article=${id}`);
      await expect(desk).toContainText('They cost 40,000.');
      await expect(desk.getByRole('log')).toContainText('I have asked the council.');
      await button(desk, 'Schedule').click();
      await editor
        .getByLabel('Date and time')
        .fill(wallClockAt(site.clock.now().getTime() + 10 * minute, timeZone));
      await button(desk, 'Schedule').click();
      await expect(editor.getByText('The article goes live on')).toBeVisible();
      await visit(writer, '/myArticles');
      await expect(ownRow).toContainText(/Scheduled for .* GMT\+5:45/);

      site.clock.advance(5 * minute);
      await site.catchUp();
      expect((await read()).status()).toBe(404);
      site.clock.advance(5 * minute);
      await site.catchUp();
      await read();
      await expect(story.getByRole('heading', { name: 'What was mended' })).toBeVisible();
      await expect(story.locator('.prose li')).toHaveText(['The deck', 'The gears']);
      await expect(story.locator('.prose strong')).toHaveText('nine');
      await expect(story.getByRole('img', { name: 'The bridge, swung open' })).toBeVisible();
    });

    await test.step('the writer edits it, and the public still reads the approved text', async () => {
      await typeAfter(await reopen(writer), 'The gears', ' and motor');
      await update(writer);
      await expect(ownRow).toContainText('Edit awaits review');
      await read();
      await expect(story).toContainText('They cost 40,000.');
      expect(await reader.content()).not.toContain('and motor');
    });

    await test.step('the editor reads the difference, approves and adds a correction', async () => {
      await visit(editor, '/dashboard/queue?kind=edit');
      await button(editor, title).click();
      await expect(desk.getByRole('insertion')).toHaveText(['and motor']);
      await expect(desk.getByRole('deletion')).toHaveCount(0);
      await button(desk, 'Approve').click();
      await button(editor, 'Yes, approve!').click();
      await expect(editor.getByText('The article has been approved.')).toBeVisible();

      await visit(editor, ok(await site.visitor().get('/approvedArticles'))[0].path);
      await editor.getByRole('link', { name: 'Open at the desk' }).click();
      await button(desk, 'Add correction').click();
      await editor
        .getByRole('textbox', { name: 'Correction' })
        .fill('An earlier version left out the motor.');
      await button(desk, 'Publish correction').click();
      await expect(editor.getByText('The correction has been published.')).toBeVisible();
      await read();
      await expect(story).toContainText('The gears and motor');
      await expect(story).toContainText('An earlier version left out the motor.');
    });
  },
);

test(
  'a writer answers a note, revises and sees the set time, and an editor adds a correction',
  { tag: '@matrix' },
  async ({ site, open }) => {
    ok(await site.admin.patch('/site/settings', { timeZone }));
    const author = await site.member();
    const id = await site.submit(author, { articleTitle: title });
    ok(await site.admin.patch(`/requestChanges/${id}`, { note: 'What did it cost?' }));

    const writer = await open(author, `/myArticles?notes=${id}`);
    const ownRow = writer.getByRole('row', { name: title });
    await expect(writer.getByRole('log')).toContainText('What did it cost?');
    await writer.getByLabel('Add a note').fill('I have asked the council.');
    // The list's reload is still under way when the dialog closes.
    await writer.route(/myArticles\.data/, () => {}, { times: 1 });
    await button(writer, 'Send note').click();
    await expect(writer.getByRole('log')).toContainText('I have asked the council.');
    await writer.keyboard.press('Escape');
    await expect(ownRow).toContainText(/Changes requested.*2 notes/);
    await typeAfter(await reopen(writer), 'Boats were back', ' It cost 40,000.');
    await update(writer);
    await expect(ownRow).toContainText('pending');

    const publishAt = new Date(site.clock.now().getTime() + 10 * minute).toISOString();
    ok(await site.admin.patch(`/approveArticles/${id}`, { publishAt }));
    await visit(writer, '/myArticles');
    await expect(ownRow).toContainText(/Scheduled for .* GMT\+5:45/);
    site.clock.advance(10 * minute);
    await site.catchUp();

    const editor = await open(site.admin, `/articlesDetails/${id}`);
    const desk = editor.getByRole('dialog');
    await editor.getByRole('link', { name: 'Open at the desk' }).click();
    await expect(desk.getByRole('log')).toContainText('I have asked the council.');
    await button(desk, 'Add correction').click();
    await editor.getByRole('textbox', { name: 'Correction' }).fill('The cost was left out.');
    await button(desk, 'Publish correction').click();
    await expect(editor.getByText('The correction has been published.')).toBeVisible();
    expect(ok(await site.visitor().page(`/articlesDetails/${id}`))).toContain('The cost was left out.');
  },
);
