import assert from 'node:assert/strict';
import { test } from 'node:test';
import { requestPage } from '../../scripts/shipping/request-page.ts';
import { fillTemplate } from '../../scripts/shipping/template.ts';

const TEMPLATES = {
  'setext headings': ['Testing\n---\nSay how.\n\nNotes\n---', 'Testing\n---\nSay how.\n\nRAN\n\nNotes\n---\n'],
  'CRLF and a BOM': ['\uFEFF## Testing\r\n\r\n## Notes\r\n', '## Testing\n\nRAN\n\n## Notes\n'],
  ...Object.fromEntries(
    ['```\n# test\n```', '~~~\n# test\n~~~', '<!--\n# test\n-->'].map((hidden) => [
      `a heading inside ${hidden.split('\n')[0]}`,
      [`${hidden}\n\n## Testing`, `${hidden}\n\n## Testing\n\nRAN\n`],
    ]),
  ),
};
for (const [name, [template, filled]] of Object.entries(TEMPLATES)) {
  test(`a template with ${name} is filled under the right heading`, () => {
    assert.equal(fillTemplate(template, [{ title: 'Verification', fits: /test/i, body: 'RAN' }]), filled);
  });
}

test("a request's page keeps subgroups and a web port, and drops an SSH port", () => {
  for (const [remote, project] of [
    ['https://me:token@gitlab.example.com:8443/a/b/c.git', 'https://gitlab.example.com:8443/a/b/c'],
    ['http://gitlab.example.com:8080/a/b/', 'http://gitlab.example.com:8080/a/b'],
    ['ssh://git@gitlab.example.com:2222/a/b.git', 'https://gitlab.example.com/a/b'],
    ['git+ssh://git@gitlab.example.com/a/b.git', 'https://gitlab.example.com/a/b'],
    ['git@gitlab.com:a/src/tree.git', 'https://gitlab.com/a/src/tree'],
  ])
    assert.equal(requestPage(remote, 'main', 'x')?.url.split('/-/')[0], project);
  assert.equal(requestPage('', 'main', 'x'), undefined);
});
