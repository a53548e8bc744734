commands:
  start:
    - --file VALUE
    - --id VALUE
    - --role VALUE
    - --check VALUE
    - --criterion VALUE
    - --review-host VALUE
    - --review-model VALUE
    - --max-iterations VALUE
    - --max-minutes VALUE
    - --allow-test-changes
    - --allow-old-failures
    - --no-review
    - --improve
    - --session VALUE
    - --json
    - --help
  run:
    - --file VALUE
    - --resume VALUE
    - --plan VALUE
    - --jobs VALUE
    - --only VALUE
    - --dry-run
    - --note VALUE
    - --drop VALUE
    - --check VALUE
    - --criterion VALUE
    - --review-host VALUE
    - --review-model VALUE
    - --max-iterations VALUE
    - --max-minutes VALUE
    - --allow-test-changes
    - --allow-old-failures
    - --id VALUE
    - --role VALUE
    - --no-review
    - --improve
    - --host VALUE
    - --allow VALUE
    - --max-spawns VALUE
    - --max-cost VALUE
    - --max-tokens VALUE
    - --detach
    - --json
    - --help
  verify:
    - --session VALUE
    - --json
    - --help
  require:
    - --criterion VALUE
    - --check VALUE
    - --session VALUE
    - --json
    - --help
  status:
    - --session VALUE
    - --json
    - --help
  report:
    - --session VALUE
    - --html VALUE
    - --json
    - --help
  log:
    - --session VALUE
    - --json
    - --help
  diff:
    - --session VALUE
    - --json
    - --help
  restore:
    - --iteration VALUE
    - --tree VALUE
    - --session VALUE
    - --json
    - --help
  pause:
    - --session VALUE
    - --json
    - --help
  resume:
    - --note VALUE
    - --drop VALUE
    - --check VALUE
    - --criterion VALUE
    - --review-host VALUE
    - --review-model VALUE
    - --max-iterations VALUE
    - --max-minutes VALUE
    - --allow-test-changes
    - --allow-old-failures
    - --session VALUE
    - --json
    - --help
  cancel:
    - --session VALUE
    - --json
    - --help
  handoff:
    - --completed VALUE
    - --session VALUE
    - --json
    - --help
  take-over:
    - --json
    - --help
  state get:
    - --json
    - --help
  state merge:
    - --json
    - --help
  state set:
    - --json
    - --help
  branch add:
    - --files VALUE
    - --lines VALUE
    - --path VALUE
    - --new-dependency
    - --breaking
    - --force
    - --session VALUE
    - --json
    - --help
  branch step:
    - --superpowers
    - --session VALUE
    - --json
    - --help
  branch list:
    - --json
    - --help
  branch run:
    - --host VALUE
    - --note VALUE
    - --drop VALUE
    - --check VALUE
    - --criterion VALUE
    - --review-host VALUE
    - --review-model VALUE
    - --max-iterations VALUE
    - --max-minutes VALUE
    - --allow-test-changes
    - --allow-old-failures
    - --allow VALUE
    - --max-tokens VALUE
    - --detach
    - --json
    - --help
  branch logs:
    - --follow
    - --json
    - --help
  branch merge:
    - --json
    - --help
  branch cancel:
    - --json
    - --help
  stopping-point:
    - --session VALUE
    - --json
    - --help
  branch create:
    - --name VALUE
    - --base VALUE
    - --session VALUE
    - --json
    - --help
  branch commit:
    - --message VALUE
    - --session VALUE
    - --json
    - --help
  branch push:
    - --force
    - --json
    - --help
  branch pr-draft:
    - --title VALUE
    - --description VALUE
    - --create
    - --reviewer VALUE
    - --base VALUE
    - --session VALUE
    - --json
    - --help
  branch workflow:
    - --push
    - --draft
    - --dry-run
    - --name VALUE
    - --base VALUE
    - --message VALUE
    - --title VALUE
    - --description VALUE
    - --create
    - --reviewer VALUE
    - --session VALUE
    - --json
    - --help
  replay:
    - --json
    - --help
  init:
    - --json
    - --help
  doctor:
    - --json
    - --help
skills:
  - branch
  - cancel
  - context-handoff
  - improve
  - iterating-to-completion
  - pause
  - resume
  - status
  - stopping-point
agents:
  - developer.md
  - lead.md
  - reviewer.md
  - test-lead.md
  - tester.md
settings:
  - $schema
  - checks
  - checks.build
  - checks.typecheck
  - checks.lint
  - checks.test
  - coverage
  - coverage.report
  - coverage.minLines
  - requireReview
  - reviewer
  - reviewer.launcher
  - reviewer.model
  - allowOldFailures
  - allow
  - limits
  - limits.iterations
  - limits.spawns
  - limits.minutes
  - limits.checkMinutes
  - limits.cycles
  - limits.parallelBranches
  - approvalMode
  - useSuperpowers
  - mergeStrategy
  - launcher
  - launcherArgs
  - model
  - notify
  - worktreeSetup
  - worktreeDir
  - stoppingPoint
  - stoppingPoint.minFilesChanged
  - stoppingPoint.maxCommitsBeforeStop
  - stoppingPoint.maxDurationMinutes
  - stoppingPoint.requireTestsPassing
  - stoppingPoint.maxComplexityScore
  - branch
  - branch.baseBranch
  - branch.namingPattern
  - branch.autoWorkflow
  - branch.autoPush
  - branch.autoCreatePR
output:
  no-such-command:
    code: 2
    fields: []
  status --no-such-flag:
    code: 2
    fields: []
  status no-such-task:
    code: 1
    fields: []
  doctor:
    code: 0
    fields:
      - "findings[].detail: string"
      - "findings[].name: string"
      - "findings[].ok: boolean"
      - "ok: boolean"
  start Work --session session-1:
    code: 0
    fields:
      - "checks[].command: string"
      - checks[].log
      - checks[].outcome
      - checks[].tree
      - completedTree
      - "costUsd: number"
      - "createdAt: string"
      - criteria
      - denied
      - findings
      - flaky
      - "goal: string"
      - host
      - "id: string"
      - "iteration: number"
      - "limits.checkMinutes: number"
      - "limits.cycles: number"
      - "limits.iterations: number"
      - "limits.minutes: number"
      - "limits.parallelBranches: number"
      - "limits.spawns: number"
      - "minutes: number"
      - next
      - notVerified
      - notices
      - oldFailures
      - reason
      - "requireReview: boolean"
      - "requirements[].id: string"
      - "requirements[].kind: string"
      - "requirements[].state: string"
      - "requirements[].text: string"
      - review
      - "role: string"
      - "root: string"
      - "session: string"
      - "spawn: number"
      - "status: string"
      - "totalCostUsd: number"
      - "totalMinutes: number"
      - "totalTokens: number"
      - "updatedAt: string"
  verify, failing:
    code: 1
    fields:
      - "checks[].command: string"
      - "checks[].durationMs: number"
      - "checks[].excerpt: string"
      - "checks[].exitCode: number"
      - "checks[].headline: string"
      - "checks[].kind: string"
      - "checks[].log: string"
      - "checks[].outcome: string"
      - "checks[].signature: string"
      - "checks[].tree: string"
      - findings
      - "passed: boolean"
      - "task: string"
      - "tree: string"
  pause:
    code: 0
    fields:
      - "checks[].command: string"
      - "checks[].log: string"
      - "checks[].outcome: string"
      - "checks[].tree: string"
      - completedTree
      - "costUsd: number"
      - "createdAt: string"
      - criteria
      - denied
      - findings
      - flaky
      - "goal: string"
      - host
      - "id: string"
      - "iteration: number"
      - "limits.checkMinutes: number"
      - "limits.cycles: number"
      - "limits.iterations: number"
      - "limits.minutes: number"
      - "limits.parallelBranches: number"
      - "limits.spawns: number"
      - "minutes: number"
      - "next: string"
      - notVerified
      - oldFailures
      - "reason: string"
      - "requireReview: boolean"
      - "requirements[].id: string"
      - "requirements[].kind: string"
      - "requirements[].state: string"
      - "requirements[].text: string"
      - review
      - "role: string"
      - "root: string"
      - "session: string"
      - "spawn: number"
      - "status: string"
      - "totalCostUsd: number"
      - "totalMinutes: number"
      - "totalTokens: number"
      - "updatedAt: string"
  resume --note Hurry:
    code: 0
    fields:
      - "checks[].command: string"
      - "checks[].log: string"
      - "checks[].outcome: string"
      - "checks[].tree: string"
      - completedTree
      - "costUsd: number"
      - "createdAt: string"
      - criteria
      - denied
      - findings
      - flaky
      - "goal: string"
      - host
      - "id: string"
      - "iteration: number"
      - "limits.checkMinutes: number"
      - "limits.cycles: number"
      - "limits.iterations: number"
      - "limits.minutes: number"
      - "limits.parallelBranches: number"
      - "limits.spawns: number"
      - "minutes: number"
      - next
      - notVerified
      - oldFailures
      - reason
      - "requireReview: boolean"
      - "requirements[].id: string"
      - "requirements[].kind: string"
      - "requirements[].state: string"
      - "requirements[].text: string"
      - review
      - "role: string"
      - "root: string"
      - "session: string"
      - "spawn: number"
      - "status: string"
      - "totalCostUsd: number"
      - "totalMinutes: number"
      - "totalTokens: number"
      - "updatedAt: string"
  handoff:
    code: 0
    fields:
      - "brief: string"
      - "id: string"
      - "path: string"
  resume work:
    code: 0
    fields:
      - "checks[].command: string"
      - "checks[].log: string"
      - "checks[].outcome: string"
      - "checks[].tree: string"
      - completedTree
      - "costUsd: number"
      - "createdAt: string"
      - criteria
      - denied
      - findings
      - flaky
      - "goal: string"
      - host
      - "id: string"
      - "iteration: number"
      - "limits.checkMinutes: number"
      - "limits.cycles: number"
      - "limits.iterations: number"
      - "limits.minutes: number"
      - "limits.parallelBranches: number"
      - "limits.spawns: number"
      - "minutes: number"
      - next
      - notVerified
      - oldFailures
      - reason
      - "requireReview: boolean"
      - "requirements[].id: string"
      - "requirements[].kind: string"
      - "requirements[].state: string"
      - "requirements[].text: string"
      - review
      - "role: string"
      - "root: string"
      - "session: string"
      - "spawn: number"
      - "status: string"
      - "totalCostUsd: number"
      - "totalMinutes: number"
      - "totalTokens: number"
      - "updatedAt: string"
  cancel:
    code: 0
    fields:
      - "checks[].command: string"
      - "checks[].log: string"
      - "checks[].outcome: string"
      - "checks[].tree: string"
      - completedTree
      - "costUsd: number"
      - "createdAt: string"
      - criteria
      - denied
      - findings
      - flaky
      - "goal: string"
      - host
      - "id: string"
      - "iteration: number"
      - "limits.checkMinutes: number"
      - "limits.cycles: number"
      - "limits.iterations: number"
      - "limits.minutes: number"
      - "limits.parallelBranches: number"
      - "limits.spawns: number"
      - "minutes: number"
      - "next: string"
      - notVerified
      - oldFailures
      - "reason: string"
      - "requireReview: boolean"
      - "requirements[].id: string"
      - "requirements[].kind: string"
      - "requirements[].state: string"
      - "requirements[].text: string"
      - review
      - "role: string"
      - "root: string"
      - "session: string"
      - "spawn: number"
      - "status: string"
      - "totalCostUsd: number"
      - "totalMinutes: number"
      - "totalTokens: number"
      - "updatedAt: string"
  run --resume work:
    code: 0
    fields:
      - "[complete].cause.changedFiles: number"
      - "[complete].cause.minutes: number"
      - "[complete].cause.requirements[].facts.command: string"
      - "[complete].cause.requirements[].facts.headline: string"
      - "[complete].cause.requirements[].facts.is: string"
      - "[complete].cause.requirements[].facts.outcome: string"
      - "[complete].cause.requirements[].id: string"
      - "[complete].cause.requirements[].kind: string"
      - "[complete].cause.requirements[].state: string"
      - "[complete].cause.tree: string"
      - "[complete].cause.type: string"
      - "[complete].checks[].command: string"
      - "[complete].checks[].durationMs: number"
      - "[complete].checks[].exitCode: number"
      - "[complete].checks[].headline: string"
      - "[complete].checks[].log: string"
      - "[complete].checks[].outcome: string"
      - "[complete].findings[].detail: string"
      - "[complete].findings[].file: string"
      - "[complete].findings[].kind: string"
      - "[complete].findings[].line: number"
      - "[complete].iteration: number"
      - "[complete].taskId: string"
      - "[complete].text: string"
      - "[complete].timestamp: string"
      - "[complete].tree: string"
      - "[complete].type: string"
      - "[result].checks[].command: string"
      - "[result].checks[].log: string"
      - "[result].checks[].outcome: string"
      - "[result].checks[].tree: string"
      - "[result].completedTree: string"
      - "[result].costUsd: number"
      - "[result].createdAt: string"
      - "[result].criteria"
      - "[result].denied"
      - "[result].findings[].detail: string"
      - "[result].findings[].file: string"
      - "[result].findings[].kind: string"
      - "[result].findings[].line: number"
      - "[result].flaky"
      - "[result].goal: string"
      - "[result].host: string"
      - "[result].id: string"
      - "[result].iteration: number"
      - "[result].limits.checkMinutes: number"
      - "[result].limits.cycles: number"
      - "[result].limits.iterations: number"
      - "[result].limits.minutes: number"
      - "[result].limits.parallelBranches: number"
      - "[result].limits.spawns: number"
      - "[result].minutes: number"
      - "[result].next: string"
      - "[result].notVerified"
      - "[result].oldFailures"
      - "[result].reason: string"
      - "[result].requireReview: boolean"
      - "[result].requirements[].id: string"
      - "[result].requirements[].kind: string"
      - "[result].requirements[].state: string"
      - "[result].requirements[].text: string"
      - "[result].review.tree: string"
      - "[result].review.verdict: string"
      - "[result].role: string"
      - "[result].root: string"
      - "[result].session"
      - "[result].spawn: number"
      - "[result].status: string"
      - "[result].taskId: string"
      - "[result].timestamp: string"
      - "[result].totalCostUsd: number"
      - "[result].totalMinutes: number"
      - "[result].totalTokens: number"
      - "[result].type: string"
      - "[result].updatedAt: string"
      - "[resumed].by: string"
      - "[resumed].taskId: string"
      - "[resumed].text: string"
      - "[resumed].timestamp: string"
      - "[resumed].type: string"
      - "[review].overrules: boolean"
      - "[review].report: string"
      - "[review].taskId: string"
      - "[review].text: string"
      - "[review].timestamp: string"
      - "[review].tree: string"
      - "[review].type: string"
      - "[review].verdict: string"
  status:
    code: 0
    fields:
      - branch_plans
      - problems
      - "tasks[].checks[].command: string"
      - "tasks[].checks[].log: string"
      - "tasks[].checks[].outcome: string"
      - "tasks[].checks[].tree: string"
      - "tasks[].completedTree: string"
      - "tasks[].costUsd: number"
      - "tasks[].createdAt: string"
      - tasks[].criteria
      - tasks[].denied
      - "tasks[].findings[].detail: string"
      - "tasks[].findings[].file: string"
      - "tasks[].findings[].kind: string"
      - "tasks[].findings[].line: number"
      - tasks[].flaky
      - "tasks[].goal: string"
      - "tasks[].host: string"
      - "tasks[].id: string"
      - "tasks[].iteration: number"
      - "tasks[].limits.checkMinutes: number"
      - "tasks[].limits.cycles: number"
      - "tasks[].limits.iterations: number"
      - "tasks[].limits.minutes: number"
      - "tasks[].limits.parallelBranches: number"
      - "tasks[].limits.spawns: number"
      - "tasks[].minutes: number"
      - "tasks[].next: string"
      - tasks[].notVerified
      - tasks[].oldFailures
      - "tasks[].reason: string"
      - "tasks[].requireReview: boolean"
      - "tasks[].requirements[].id: string"
      - "tasks[].requirements[].kind: string"
      - "tasks[].requirements[].state: string"
      - "tasks[].requirements[].text: string"
      - "tasks[].review.tree: string"
      - "tasks[].review.verdict: string"
      - "tasks[].role: string"
      - "tasks[].root: string"
      - tasks[].session
      - "tasks[].spawn: number"
      - "tasks[].status: string"
      - "tasks[].totalCostUsd: number"
      - "tasks[].totalMinutes: number"
      - "tasks[].totalTokens: number"
      - "tasks[].updatedAt: string"
  status work:
    code: 0
    fields:
      - "checks[].command: string"
      - "checks[].log: string"
      - "checks[].outcome: string"
      - "checks[].tree: string"
      - "completedTree: string"
      - "costUsd: number"
      - "createdAt: string"
      - criteria
      - denied
      - "findings[].detail: string"
      - "findings[].file: string"
      - "findings[].kind: string"
      - "findings[].line: number"
      - flaky
      - "goal: string"
      - "host: string"
      - "id: string"
      - "iteration: number"
      - "limits.checkMinutes: number"
      - "limits.cycles: number"
      - "limits.iterations: number"
      - "limits.minutes: number"
      - "limits.parallelBranches: number"
      - "limits.spawns: number"
      - "minutes: number"
      - "next: string"
      - notVerified
      - oldFailures
      - "reason: string"
      - "requireReview: boolean"
      - "requirements[].id: string"
      - "requirements[].kind: string"
      - "requirements[].state: string"
      - "requirements[].text: string"
      - "review.tree: string"
      - "review.verdict: string"
      - "role: string"
      - "root: string"
      - session
      - "spawn: number"
      - "status: string"
      - "totalCostUsd: number"
      - "totalMinutes: number"
      - "totalTokens: number"
      - "updatedAt: string"
  log work:
    code: 0
    fields:
      - "events[baseline].at: string"
      - "events[baseline].failing[].command: string"
      - "events[baseline].failing[].headline: string"
      - events[baseline].failing[].names
      - "events[baseline].failing[].total: number"
      - "events[baseline].text: string"
      - "events[baseline].type: string"
      - "events[blocked].at: string"
      - "events[blocked].cause.said: string"
      - "events[blocked].cause.type: string"
      - events[blocked].checks
      - events[blocked].findings
      - "events[blocked].iteration: number"
      - "events[blocked].text: string"
      - "events[blocked].tree: string"
      - "events[blocked].type: string"
      - "events[cancelled].at: string"
      - "events[cancelled].cause.by: string"
      - "events[cancelled].cause.type: string"
      - "events[cancelled].text: string"
      - "events[cancelled].type: string"
      - "events[complete].at: string"
      - "events[complete].cause.changedFiles: number"
      - "events[complete].cause.minutes: number"
      - "events[complete].cause.requirements[].facts.command: string"
      - "events[complete].cause.requirements[].facts.headline: string"
      - "events[complete].cause.requirements[].facts.is: string"
      - "events[complete].cause.requirements[].facts.outcome: string"
      - "events[complete].cause.requirements[].id: string"
      - "events[complete].cause.requirements[].kind: string"
      - "events[complete].cause.requirements[].state: string"
      - "events[complete].cause.tree: string"
      - "events[complete].cause.type: string"
      - "events[complete].checks[].command: string"
      - "events[complete].checks[].durationMs: number"
      - "events[complete].checks[].exitCode: number"
      - "events[complete].checks[].headline: string"
      - "events[complete].checks[].log: string"
      - "events[complete].checks[].outcome: string"
      - "events[complete].findings[].detail: string"
      - "events[complete].findings[].file: string"
      - "events[complete].findings[].kind: string"
      - "events[complete].findings[].line: number"
      - "events[complete].iteration: number"
      - "events[complete].text: string"
      - "events[complete].tree: string"
      - "events[complete].type: string"
      - "events[handoff].at: string"
      - "events[handoff].cause.said: string"
      - "events[handoff].cause.type: string"
      - events[handoff].checks
      - events[handoff].findings
      - "events[handoff].iteration: number"
      - "events[handoff].text: string"
      - "events[handoff].tree: string"
      - "events[handoff].type: string"
      - "events[iteration].at: string"
      - "events[iteration].checks[].command: string"
      - "events[iteration].checks[].durationMs: number"
      - "events[iteration].checks[].exitCode: number"
      - "events[iteration].checks[].headline: string"
      - "events[iteration].checks[].log: string"
      - "events[iteration].checks[].outcome: string"
      - "events[iteration].claimed: boolean"
      - events[iteration].findings
      - "events[iteration].iteration: number"
      - "events[iteration].last: boolean"
      - "events[iteration].missing[].facts.command: string"
      - "events[iteration].missing[].facts.headline: string"
      - "events[iteration].missing[].facts.is: string"
      - "events[iteration].missing[].facts.outcome: string"
      - "events[iteration].missing[].id: string"
      - "events[iteration].missing[].kind: string"
      - "events[iteration].missing[].state: string"
      - "events[iteration].text: string"
      - "events[iteration].tree: string"
      - "events[iteration].type: string"
      - "events[paused].at: string"
      - "events[paused].cause.by: string"
      - "events[paused].cause.type: string"
      - "events[paused].text: string"
      - "events[paused].type: string"
      - "events[resumed].at: string"
      - "events[resumed].by: string"
      - "events[resumed].note: string"
      - "events[resumed].text: string"
      - "events[resumed].type: string"
      - "events[review].at: string"
      - "events[review].overrules: boolean"
      - "events[review].report: string"
      - "events[review].text: string"
      - "events[review].tree: string"
      - "events[review].type: string"
      - "events[review].verdict: string"
      - "events[started].at: string"
      - "events[started].terms.commands[]: string"
      - "events[started].terms.iterations: number"
      - "events[started].terms.minutes: number"
      - events[started].terms.notVerified
      - "events[started].terms.requireReview: boolean"
      - "events[started].terms.role: string"
      - "events[started].terms.untested: boolean"
      - "events[started].text: string"
      - "events[started].tree: string"
      - "events[started].type: string"
      - "events[verify].at: string"
      - "events[verify].checks[].command: string"
      - "events[verify].checks[].durationMs: number"
      - "events[verify].checks[].exitCode: number"
      - "events[verify].checks[].headline: string"
      - "events[verify].checks[].log: string"
      - "events[verify].checks[].outcome: string"
      - "events[verify].text: string"
      - "events[verify].tree: string"
      - "events[verify].type: string"
      - "id: string"
      - "status: string"
  verify:
    code: 0
    fields:
      - "checks[].command: string"
      - "checks[].durationMs: number"
      - "checks[].excerpt: string"
      - "checks[].exitCode: number"
      - "checks[].headline: string"
      - "checks[].kind: string"
      - "checks[].log: string"
      - "checks[].outcome: string"
      - "checks[].tree: string"
      - findings
      - "passed: boolean"
      - task
      - "tree: string"
  stopping-point work:
    code: 0
    fields:
      - "confidence: number"
      - "isGoodStoppingPoint: boolean"
      - "measures.commits: number"
      - "measures.complexity: number"
      - "measures.files: number"
      - "measures.minutes: number"
      - "measures.refactoring: boolean"
      - "measures.tests: string"
      - "reasons[]: string"
      - "taskId: string"
  branch create work --name work:
    code: 0
    fields:
      - "branch: string"
  branch commit work:
    code: 0
    fields:
      - "commits[]: string"
      - leftOut
      - warnings
  branch push:
    code: 0
    fields:
      - "branch: string"
  branch pr-draft work:
    code: 0
    fields:
      - "body: string"
      - "path: string"
      - "title: string"
      - url
  branch workflow work --push --draft:
    code: 0
    fields:
      - "branch: string"
      - "path: string"
      - "steps[]: string"
      - url
  branch add one:
    code: 0
    fields:
      - "queued: boolean"
      - triggers
  branch add two --files 50:
    code: 0
    fields:
      - "queued: boolean"
      - "triggers[]: string"
  branch step:
    code: 0
    fields:
      - "branch_plans[].base: string"
      - "branch_plans[].base_commit: string"
      - "branch_plans[].branch: string"
      - "branch_plans[].created_at: string"
      - "branch_plans[].finding: string"
      - "branch_plans[].iteration: number"
      - branch_plans[].pid
      - branch_plans[].session
      - "branch_plans[].slug: string"
      - "branch_plans[].status: string"
      - "lines[]: string"
  branch run one:
    code: 0
    fields:
      - "[complete].cause.changedFiles: number"
      - "[complete].cause.minutes: number"
      - "[complete].cause.requirements[].facts.command: string"
      - "[complete].cause.requirements[].facts.headline: string"
      - "[complete].cause.requirements[].facts.is: string"
      - "[complete].cause.requirements[].facts.outcome: string"
      - "[complete].cause.requirements[].id: string"
      - "[complete].cause.requirements[].kind: string"
      - "[complete].cause.requirements[].state: string"
      - "[complete].cause.tree: string"
      - "[complete].cause.type: string"
      - "[complete].checks[].command: string"
      - "[complete].checks[].durationMs: number"
      - "[complete].checks[].exitCode: number"
      - "[complete].checks[].headline: string"
      - "[complete].checks[].log: string"
      - "[complete].checks[].outcome: string"
      - "[complete].findings"
      - "[complete].iteration: number"
      - "[complete].taskId: string"
      - "[complete].text: string"
      - "[complete].timestamp: string"
      - "[complete].tree: string"
      - "[complete].type: string"
      - "[result].failed: boolean"
      - "[result].slug: string"
      - "[result].text: string"
      - "[result].type: string"
      - "[review].overrules: boolean"
      - "[review].report: string"
      - "[review].taskId: string"
      - "[review].text: string"
      - "[review].timestamp: string"
      - "[review].tree: string"
      - "[review].type: string"
      - "[review].verdict: string"
      - "[started].taskId: string"
      - "[started].terms.commands[]: string"
      - "[started].terms.iterations: number"
      - "[started].terms.minutes: number"
      - "[started].terms.notVerified"
      - "[started].terms.requireReview: boolean"
      - "[started].terms.role: string"
      - "[started].terms.untested: boolean"
      - "[started].text: string"
      - "[started].timestamp: string"
      - "[started].tree: string"
      - "[started].type: string"
  branch list:
    code: 0
    fields:
      - branch_candidates
      - "branch_plans[].base: string"
      - "branch_plans[].base_commit: string"
      - "branch_plans[].branch: string"
      - "branch_plans[].created_at: string"
      - "branch_plans[].finding: string"
      - "branch_plans[].iteration: number"
      - branch_plans[].pid
      - "branch_plans[].pid: number"
      - "branch_plans[].pid_boot: string"
      - "branch_plans[].pid_heartbeat: string"
      - "branch_plans[].pid_namespace: string"
      - "branch_plans[].pid_started: string"
      - branch_plans[].session
      - "branch_plans[].slug: string"
      - "branch_plans[].status: string"
      - "branch_plans[].task: string"
      - "branch_plans[].verified_commit: string"
      - "branch_plans[].worktree: string"
  branch logs one:
    code: 0
    fields:
      - "[].line: string"
  branch merge one:
    code: 0
    fields:
      - "base: string"
      - "base_commit: string"
      - "branch: string"
      - "created_at: string"
      - "finding: string"
      - "iteration: number"
      - "merge_commit: string"
      - "pid: number"
      - "pid_boot: string"
      - "pid_heartbeat: string"
      - "pid_namespace: string"
      - "pid_started: string"
      - session
      - "slug: string"
      - "status: string"
      - "task: string"
      - "text: string"
      - "verified_commit: string"
      - "worktree: string"
  branch cancel two:
    code: 0
    fields:
      - "base: string"
      - "base_commit: string"
      - "branch: string"
      - "created_at: string"
      - "finding: string"
      - "iteration: number"
      - pid
      - "reason: string"
      - session
      - "slug: string"
      - "status: string"
  state set findings.bugs ["slow"]:
    code: 0
    fields:
      - "[]: string"
  state merge {"iteration":1}:
    code: 0
    fields:
      - branch_candidates
      - "branch_plans[].base: string"
      - "branch_plans[].base_commit: string"
      - "branch_plans[].branch: string"
      - "branch_plans[].created_at: string"
      - "branch_plans[].finding: string"
      - "branch_plans[].iteration: number"
      - "branch_plans[].merge_commit: string"
      - branch_plans[].pid
      - "branch_plans[].pid: number"
      - "branch_plans[].pid_boot: string"
      - "branch_plans[].pid_heartbeat: string"
      - "branch_plans[].pid_namespace: string"
      - "branch_plans[].pid_started: string"
      - "branch_plans[].reason: string"
      - branch_plans[].session
      - "branch_plans[].slug: string"
      - "branch_plans[].status: string"
      - "branch_plans[].task: string"
      - "branch_plans[].verified_commit: string"
      - "branch_plans[].worktree: string"
      - "current_iteration.enhancements[]: string"
      - "findings.bugs[]: string"
      - "findings.enhancement_opportunities[]: string"
      - "iteration: number"
      - "version: number"
  handoff --completed research:
    code: 0
    fields:
      - "completed_step: string"
      - "iteration: number"
      - "next_step: string"
      - passed_over
      - stop_reason
  state get:
    code: 0
    fields:
      - branch_candidates
      - "branch_plans[].base: string"
      - "branch_plans[].base_commit: string"
      - "branch_plans[].branch: string"
      - "branch_plans[].created_at: string"
      - "branch_plans[].finding: string"
      - "branch_plans[].iteration: number"
      - "branch_plans[].merge_commit: string"
      - branch_plans[].pid
      - "branch_plans[].pid: number"
      - "branch_plans[].pid_boot: string"
      - "branch_plans[].pid_heartbeat: string"
      - "branch_plans[].pid_namespace: string"
      - "branch_plans[].pid_started: string"
      - "branch_plans[].reason: string"
      - branch_plans[].session
      - "branch_plans[].slug: string"
      - "branch_plans[].status: string"
      - "branch_plans[].task: string"
      - "branch_plans[].verified_commit: string"
      - "branch_plans[].worktree: string"
      - "completed_step: string"
      - "current_iteration.enhancements[]: string"
      - "findings.bugs[]: string"
      - "findings.enhancement_opportunities[]: string"
      - "iteration: number"
      - "next_step: string"
      - "version: number"
  run Idle --max-iterations 1 --max-spawns 2:
    code: 1
    fields:
      - "[exhausted].cause.exit.cause.limit: number"
      - "[exhausted].cause.exit.cause.type: string"
      - "[exhausted].cause.exit.type: string"
      - "[exhausted].cause.limit: number"
      - "[exhausted].cause.type: string"
      - "[exhausted].taskId: string"
      - "[exhausted].text: string"
      - "[exhausted].timestamp: string"
      - "[exhausted].type: string"
      - "[handoff].cause.limit: number"
      - "[handoff].cause.type: string"
      - "[handoff].checks"
      - "[handoff].findings"
      - "[handoff].iteration: number"
      - "[handoff].taskId: string"
      - "[handoff].text: string"
      - "[handoff].timestamp: string"
      - "[handoff].tree: string"
      - "[handoff].type: string"
      - "[result].checks[].command: string"
      - "[result].checks[].log: string"
      - "[result].checks[].outcome: string"
      - "[result].checks[].tree: string"
      - "[result].completedTree"
      - "[result].costUsd: number"
      - "[result].createdAt: string"
      - "[result].criteria"
      - "[result].denied"
      - "[result].findings"
      - "[result].flaky"
      - "[result].goal: string"
      - "[result].host: string"
      - "[result].id: string"
      - "[result].iteration: number"
      - "[result].limits.checkMinutes: number"
      - "[result].limits.cycles: number"
      - "[result].limits.iterations: number"
      - "[result].limits.minutes: number"
      - "[result].limits.parallelBranches: number"
      - "[result].limits.spawns: number"
      - "[result].minutes: number"
      - "[result].next: string"
      - "[result].notVerified"
      - "[result].oldFailures"
      - "[result].reason: string"
      - "[result].requireReview: boolean"
      - "[result].requirements[].id: string"
      - "[result].requirements[].kind: string"
      - "[result].requirements[].state: string"
      - "[result].requirements[].text: string"
      - "[result].review"
      - "[result].role: string"
      - "[result].root: string"
      - "[result].session"
      - "[result].spawn: number"
      - "[result].status: string"
      - "[result].taskId: string"
      - "[result].timestamp: string"
      - "[result].totalCostUsd: number"
      - "[result].totalMinutes: number"
      - "[result].totalTokens: number"
      - "[result].type: string"
      - "[result].updatedAt: string"
      - "[spawn].exit.cause.limit: number"
      - "[spawn].exit.cause.type: string"
      - "[spawn].exit.type: string"
      - "[spawn].spawn: number"
      - "[spawn].taskId: string"
      - "[spawn].text: string"
      - "[spawn].timestamp: string"
      - "[spawn].type: string"
      - "[started].taskId: string"
      - "[started].terms.commands[]: string"
      - "[started].terms.iterations: number"
      - "[started].terms.minutes: number"
      - "[started].terms.notVerified"
      - "[started].terms.requireReview: boolean"
      - "[started].terms.role: string"
      - "[started].terms.untested: boolean"
      - "[started].text: string"
      - "[started].timestamp: string"
      - "[started].tree: string"
      - "[started].type: string"
  replay runs.jsonl:
    code: 0
    fields:
      - "[].alarm: number"
      - "[].id: string"
      - "[].reason: string"
      - "[].skippedLines"
      - "[].steps: number"
  init:
    code: 0
    fields:
      - "checks.test: string"
      - "path: string"
  start Work, with bad settings:
    code: 2
    fields: []
  the event log:
    fields:
      - "[baseline].failing[].command: string"
      - "[baseline].failing[].headline: string"
      - "[baseline].failing[].names"
      - "[baseline].failing[].total: number"
      - "[baseline].status: string"
      - "[baseline].taskId: string"
      - "[baseline].text: string"
      - "[baseline].timestamp: string"
      - "[baseline].type: string"
      - "[blocked].cause.said: string"
      - "[blocked].cause.type: string"
      - "[blocked].checks"
      - "[blocked].findings"
      - "[blocked].iteration: number"
      - "[blocked].status: string"
      - "[blocked].taskId: string"
      - "[blocked].text: string"
      - "[blocked].timestamp: string"
      - "[blocked].tree: string"
      - "[blocked].type: string"
      - "[cancelled].cause.by: string"
      - "[cancelled].cause.type: string"
      - "[cancelled].status: string"
      - "[cancelled].taskId: string"
      - "[cancelled].text: string"
      - "[cancelled].timestamp: string"
      - "[cancelled].type: string"
      - "[complete].cause.changedFiles: number"
      - "[complete].cause.minutes: number"
      - "[complete].cause.requirements[].facts.command: string"
      - "[complete].cause.requirements[].facts.headline: string"
      - "[complete].cause.requirements[].facts.is: string"
      - "[complete].cause.requirements[].facts.outcome: string"
      - "[complete].cause.requirements[].id: string"
      - "[complete].cause.requirements[].kind: string"
      - "[complete].cause.requirements[].state: string"
      - "[complete].cause.tree: string"
      - "[complete].cause.type: string"
      - "[complete].checks[].command: string"
      - "[complete].checks[].durationMs: number"
      - "[complete].checks[].exitCode: number"
      - "[complete].checks[].headline: string"
      - "[complete].checks[].log: string"
      - "[complete].checks[].outcome: string"
      - "[complete].findings"
      - "[complete].findings[].detail: string"
      - "[complete].findings[].file: string"
      - "[complete].findings[].kind: string"
      - "[complete].findings[].line: number"
      - "[complete].iteration: number"
      - "[complete].status: string"
      - "[complete].taskId: string"
      - "[complete].text: string"
      - "[complete].timestamp: string"
      - "[complete].tree: string"
      - "[complete].type: string"
      - "[exhausted].cause.exit.cause.limit: number"
      - "[exhausted].cause.exit.cause.type: string"
      - "[exhausted].cause.exit.type: string"
      - "[exhausted].cause.limit: number"
      - "[exhausted].cause.type: string"
      - "[exhausted].status: string"
      - "[exhausted].taskId: string"
      - "[exhausted].text: string"
      - "[exhausted].timestamp: string"
      - "[exhausted].type: string"
      - "[handoff].cause.limit: number"
      - "[handoff].cause.said: string"
      - "[handoff].cause.type: string"
      - "[handoff].checks"
      - "[handoff].findings"
      - "[handoff].iteration: number"
      - "[handoff].status: string"
      - "[handoff].taskId: string"
      - "[handoff].text: string"
      - "[handoff].timestamp: string"
      - "[handoff].tree: string"
      - "[handoff].type: string"
      - "[iteration].checks[].command: string"
      - "[iteration].checks[].durationMs: number"
      - "[iteration].checks[].exitCode: number"
      - "[iteration].checks[].headline: string"
      - "[iteration].checks[].log: string"
      - "[iteration].checks[].outcome: string"
      - "[iteration].claimed: boolean"
      - "[iteration].findings"
      - "[iteration].iteration: number"
      - "[iteration].last: boolean"
      - "[iteration].missing[].facts.command: string"
      - "[iteration].missing[].facts.headline: string"
      - "[iteration].missing[].facts.is: string"
      - "[iteration].missing[].facts.outcome: string"
      - "[iteration].missing[].id: string"
      - "[iteration].missing[].kind: string"
      - "[iteration].missing[].state: string"
      - "[iteration].status: string"
      - "[iteration].taskId: string"
      - "[iteration].text: string"
      - "[iteration].timestamp: string"
      - "[iteration].tree: string"
      - "[iteration].type: string"
      - "[paused].cause.by: string"
      - "[paused].cause.type: string"
      - "[paused].status: string"
      - "[paused].taskId: string"
      - "[paused].text: string"
      - "[paused].timestamp: string"
      - "[paused].type: string"
      - "[resumed].by: string"
      - "[resumed].note: string"
      - "[resumed].status: string"
      - "[resumed].taskId: string"
      - "[resumed].text: string"
      - "[resumed].timestamp: string"
      - "[resumed].type: string"
      - "[review].overrules: boolean"
      - "[review].report: string"
      - "[review].status: string"
      - "[review].taskId: string"
      - "[review].text: string"
      - "[review].timestamp: string"
      - "[review].tree: string"
      - "[review].type: string"
      - "[review].verdict: string"
      - "[spawn].exit.cause.limit: number"
      - "[spawn].exit.cause.type: string"
      - "[spawn].exit.type: string"
      - "[spawn].spawn: number"
      - "[spawn].status: string"
      - "[spawn].taskId: string"
      - "[spawn].text: string"
      - "[spawn].timestamp: string"
      - "[spawn].type: string"
      - "[started].status: string"
      - "[started].taskId: string"
      - "[started].terms.commands[]: string"
      - "[started].terms.iterations: number"
      - "[started].terms.minutes: number"
      - "[started].terms.notVerified"
      - "[started].terms.requireReview: boolean"
      - "[started].terms.role: string"
      - "[started].terms.untested: boolean"
      - "[started].text: string"
      - "[started].timestamp: string"
      - "[started].tree: string"
      - "[started].type: string"
      - "[stopping_point].action: string"
      - "[stopping_point].armId: string"
      - "[stopping_point].confidence: number"
      - "[stopping_point].isGoodStoppingPoint: boolean"
      - "[stopping_point].reasons[]: string"
      - "[stopping_point].success: boolean"
      - "[stopping_point].taskId: string"
      - "[stopping_point].timestamp: string"
      - "[stopping_point].type: string"
      - "[verify].checks[].command: string"
      - "[verify].checks[].durationMs: number"
      - "[verify].checks[].exitCode: number"
      - "[verify].checks[].headline: string"
      - "[verify].checks[].log: string"
      - "[verify].checks[].outcome: string"
      - "[verify].status: string"
      - "[verify].taskId: string"
      - "[verify].text: string"
      - "[verify].timestamp: string"
      - "[verify].tree: string"
      - "[verify].type: string"
