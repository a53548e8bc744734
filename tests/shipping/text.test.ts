import assert from 'node:assert/strict';
import { test } from 'node:test';
import MarkdownIt from 'markdown-it';
import { fitted } from '../../scripts/shipping/fit.ts';
import { styledTitle } from '../../scripts/shipping/request-title.ts';
import { inertBlocks } from '../../scripts/workspace/inert.ts';
import { planned } from '../jobs/project.ts';

const PLAN = `# Let customers ask for refunds

Issue: #12

Support handles about 40 refunds a week by hand. Customers should be able to ask for one from their order.

## Assumptions

- The shop pays the fee.

## Done when

- [ ] A paid order can be refunded.

## Tasks

- [ ] Add refund()
- [ ] Refuse late refunds
- [ ] Document refunds
`;

const AGENT = `if [ $OUROBOROS_ROLE = reviewer ]; then
  [ "$OUROBOROS_ITEM" != 2 ] || echo 'NOTE: The window ignores time zones.'
  echo 'C1: met - ran \`refund(order)\` on a paid order'; echo VERDICT: approved; exit
fi
echo 1 >$OUROBOROS_ITEM.txt; cat said-$OUROBOROS_ITEM`;

const files = {
  'said-1':
    'Added `refund(order)`, which pays the total back.\n\n- A second call does nothing.\n- Fixes #7 for @ann.\n',
  'said-2': 'A refund after 30 days now throws `TooLate`.\nASSUMED: the 30 days count from delivery.\n',
  'said-3': 'The README has a section on refunds, with an example.\n',
};

test("a plan's pull request says why and what, then what was assumed, and folds its evidence", () => {
  const repo = planned(PLAN, AGENT, { file: 'plan.md', config: { requireReview: true }, files });
  assert.match(
    repo.run().stdout,
    /\n\nWorth a look\n {2}2 {2}The agent assumed: the 30 days.*\n {2}2 {2}The reviewer noted: The window.*\n {2}The plan assumes: The shop/,
  );
  const { body } = repo.json(['branch', 'pr-draft', 'shop']);
  assert.match(
    body,
    /^## Summary\n\nSupport handles .* order\.\n\nCloses #12\n\n## Changes\n\n\*\*Add refund\(\)\*\* \(\w{7}\)\n\nAdded `refund\(order\)`/,
  );
  assert.match(body, /Fixes `#7` for `@ann`\..*from delivery.*time zones.*shop pays.*<details>.*C1 met.*`1\.txt`/s);
  assert.doesNotMatch(body, /[0-9a-f]{12}|ASSUMED|_COMPLETE/);

  repo.git('switch', 'ouroboros/shop');
  repo.write('2.txt', 'mine');
  repo.commit('Rework');
  repo.git('switch', 'main');
  const report = repo.cli(['report', 'shop']).stdout;
  assert.match(report, /reviewed\n.*Refuse late refunds.*outdated by \w{7}\n.*reviewed\n[\s\S]*Checks \(outdated\)/);
  assert.doesNotMatch(repo.json(['branch', 'pr-draft', 'shop']).body, /passes|approved/);
});

test('whatever an agent writes, it makes no mention, reference, link, image, heading or HTML', () => {
  const pieces = [
    '@ann',
    '#12',
    'GH-3',
    '<img src=x>',
    '<!--',
    '![a](b)',
    '[a]: b',
    'https://a.b',
    '&#64;ann',
    '&commat;a',
  ];
  pieces.push(
    '`',
    '``',
    '```',
    '~~~',
    '\\',
    '\n',
    '\n\n',
    '\r',
    ' ',
    '    ',
    '- ',
    '# ',
    '---',
    '|',
    '**',
    'Fixes ',
    '"',
    '(',
  );
  const markdown = new MarkdownIt({ html: true, linkify: true });
  let seed = 1;
  const next = () => {
    seed = (seed * 48271) % 2147483647;
    return pieces[seed % pieces.length];
  };
  for (let round = 0; round < 5000; round++) {
    const text = Array.from({ length: 12 }, next).join('');
    const page = markdown.render([...inertBlocks(text), 'END'].join('\n\n'));
    const live = page.replace(/<code>.*?<\/code>/gs, ' ');
    assert.doesNotMatch(live, /@|#\d|GH-\d|<(?:a|img|h\d|table|!)/, JSON.stringify(text));
    assert.ok(page.endsWith('<p>END</p>\n'), JSON.stringify(text));
  }
});

test('long parts are cut between blocks, short ones stay whole, and a fold is always closed', () => {
  const many = Array.from({ length: 5000 }, (_, n) => `- \`item ${n}\``);
  const part = (blocks, folded) => ({ title: 'T', fits: /T/, blocks, folded });
  const bodies = fitted([part(many), part(['Closes #1']), part(['- ok'], { label: 'More', blocks: many })], 9000).map(
    ({ body }) => body,
  );
  assert.ok(bodies.join('').length < 9200);
  assert.match(bodies.join('|'), /`\n\n_\d+ more left out for length\._\|Closes #1\|- ok\n\n<details>.*<\/details>$/s);
});

test('a title takes the style of the commits', () => {
  for (const [subjects, title] of [
    [['Add a', 'Fix b'], 'Allow refunds'],
    [['docs: say a', 'feat(cart): add b'], 'feat: allow refunds'],
    [['fix(cart): Mend a', 'test(cart): Try b'], 'fix(cart): Allow refunds'],
    [['SHOP-4 Add a', 'SHOP-4 Add b'], 'SHOP-4 Allow refunds'],
    [['cart: add a', 'docs: say b'], 'allow refunds'],
    [[], 'Allow refunds'],
  ])
    assert.equal(styledTitle('Allow refunds', subjects), title);
});
