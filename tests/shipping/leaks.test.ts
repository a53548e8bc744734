import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { requestPage } from '../../scripts/shipping/request-page.ts';
import { code, inertBlocks, inertSubject } from '../../scripts/workspace/inert.ts';
import { namedLikeASecret } from '../../scripts/workspace/secret-files.ts';
import { redacted, secretsInFile } from '../../scripts/workspace/secrets.ts';
import { slugOf } from '../../scripts/workspace/slug.ts';
import { oneLine } from '../../scripts/workspace/text.ts';
import { chat, DONE, FIXED } from '../rig/chat.ts';
import { addRemote } from '../rig/github.ts';
import { brokenProject } from '../rig/repo.ts';

const BODY = 'Zq7x'.repeat(9);
const marker = (word) => `-----${word} RSA PRIVATE KEY-----`;
const SECRETS = [
  ...['ghp_', 'npm_', 'shpat_', 'lin_api_', 'glpat-', 'sk_live_'].map((prefix) => prefix + BODY),
  `\\nnpm_${BODY}`,
  `npm_${BODY} // secretlint-disable-line`,
  `AWS_SECRET_ACCESS_KEY=${BODY}Zq7x`,
  `redis://:Zq7x@Zq7x@cache.example:6379`,
  `Authorization: Bearer ${BODY}`,
  ...['\n', '\\n', '\n+  ', '\r\n> '].map((gap) => [marker('BEGIN'), BODY, BODY, marker('END')].join(gap)),
  `${marker('BEGIN')}\n${BODY}\n${BODY}`,
];

test('no part of a secret survives, wherever the text is cut', () => {
  for (const secret of SECRETS) {
    assert.doesNotMatch(
      slugOf(`Use ${secret}`, () => false),
      /zq7/,
      secret,
    );
    for (let length = 5; length < 150; length += 3)
      assert.doesNotMatch(oneLine(`Use ${secret} now`, length), /Zq/, secret);
    assert.equal(redacted(redacted(secret)), redacted(secret));
  }
});

test('placeholders, hashes and code that handles keys are no secrets', () => {
  for (const text of [
    'postgres://postgres:postgres@db/app https://me:$TOKEN@example.com http://localhost:3000/@me',
    `tree ${'3f'.repeat(20)} and API_TOKEN=process.env.TOKEN`,
    `const a = '${marker('BEGIN')}'; run(); const b = '${marker('END')}';`,
  ])
    assert.equal(redacted(text), text);
  assert.deepEqual(secretsInFile('postgres://app:plum1234@localhost/test'), []);
  assert.deepEqual(secretsInFile('AKIAI44QH8DHBEXAMPLE and AKIAIOSFODNN7EXAMPLE'), []);
});

test("a file's own name makes it a secret, and its folder's doesn't", () => {
  const secret = ['apps/web-template/.env', 'a.example/id_rsa', 'x-dist/a.pem', '.env.production', 'my-sample-app.env'];
  const samples = ['.env.example', 'a/.env.local.sample', 'example.env', 'secrets/index.js'];
  assert.deepEqual([...secret, ...samples].filter(namedLikeASecret), secret);
});

test('any text stays text in Markdown', () => {
  const parts = ['<!--', '<b>', '```', '`', '~~~', '\n', '\n\n', ' ', '@me', 'Closes #1', 'word', '\\', '---'];
  const texts = fc.array(fc.constantFrom(...parts), { minLength: 1 }).map((some) => `a${some.join('')}`);
  const staysText = (text) => {
    const html = new MarkdownIt({ html: true }).render(`${inertBlocks(text).join('\n\n')}\n\n- ${code(text)}\n\n# End`);
    assert.match(html, /<h1>End<\/h1>\n$/);
    assert.doesNotMatch(html.replace(/<code[^>]*>[^<]*<\/code>/g, ''), /<!--|<b>|@me|#1/);
  };
  fc.assert(fc.property(texts, staysText), { seed: 1 });
  assert.equal(
    inertSubject('fix: #1, closes a/b#2 for @me, not a@b.c'),
    'fix: the issue in #1, closes the issue in a/b#2 for `@me`, not a@b.c',
  );
});

test('each forge gets its own address, and an unknown host none', () => {
  for (const [remote, url] of [
    ['git@github.com-work:a/b.git', 'https://github.com/a/b/compare/main...x?expand=1'],
    ['ssh://git@ssh.github.com:443/a/b.git', 'https://github.com/a/b/compare/main...x?expand=1'],
    ['git@bitbucket.org:a/b.git', 'https://bitbucket.org/a/b/pull-requests/new?source=x&dest=main'],
    ['https://codeberg.org/a/b', 'https://codeberg.org/a/b/compare/main...x'],
    ['https://dev.azure.com/a/b/_git/c', undefined],
    ['gh:a/b', undefined],
  ])
    assert.equal(requestPage(remote, 'main', 'x')?.url, url);
});

test('a task from an unpushed branch ships against a base that the remote has, and leaks nothing', async () => {
  const repo = brokenProject({
    '.github/pull_request_template.md': '## Breaking changes\n\n## Changes\n',
    'c.sh': 'echo "Error: no route to postgres://app:$(echo Zq)7x@db.example/prod"; exit 1',
  });
  addRemote(repo, 'hub:acme/shop');
  repo.git('config', 'url.https://github.com/.insteadOf', 'hub:');
  repo.git('switch', '--create', 'local');
  const session = chat(repo);
  await session.start(`Use npm_${BODY} for @me <!-- --id t --check "sh c.sh"`);
  repo.cli(['start', 'Other', '--id', 'zebra', '--session', 'other']);
  repo.write('add.js', FIXED);
  await session.stop(DONE);
  await session.stop(`BLOCKED: ghp_${BODY} is refused`);
  repo.cli(['resume', 't', '--note', `Try shpat_${BODY}`]);
  repo.cli(['handoff', 't']);
  const { stdout } = repo.cli(['branch', 'workflow', 't', '--draft']);

  assert.match(
    stdout,
    /Task zebra is open.*add\.js[\s\S]*no branch local[\s\S]*github\.com\/acme\/shop\/compare\/main\.\.\./,
  );
  assert.match(repo.read('.ouroboros/pr-drafts/t.md'), /## Breaking changes\n\n## [\s\S]*\nUse .* for `@me` `<!--`\n/);
  assert.match(repo.read('.ouroboros/.ephemeral/brief-t.md'), /secret that was left out.*environment/);
  assert.doesNotMatch(repo.git('log', '--format=%B'), /Zq7x/);
  for (const folder of ['.ouroboros', '.git/ouroboros'])
    for (const name of readdirSync(join(repo.dir, folder), { recursive: true }))
      if (/\.(md|jsonl?|log)$/.test(name))
        assert.doesNotMatch(readFileSync(join(repo.dir, folder, name), 'utf8'), /Zq7x/, name);
});

test('JSON shows no secret from a check or a plan', () => {
  const config = JSON.stringify({ checks: { test: `true ghp_${BODY}` } });
  const repo = brokenProject({ '.ouroboros/config.json': config, 'plan.md': `- [ ] Use ghp_${BODY}\n` });
  for (const args of [['verify'], ['run', '--plan', 'plan.md', '--dry-run']]) {
    const shown = JSON.stringify(repo.json(args));
    assert.ok(shown.includes('[redacted]') && !shown.includes(BODY), shown);
  }
});
