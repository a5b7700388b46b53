<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="judge2048">
{%- for suite in suites %}
  <testsuite name="{{ suite.name }}" tests="{{ suite.tests.len() }}" failures="{{ suite.count("failure") }}" errors="{{ suite.count("error") }}" time="{{ "{:.6}"|format(suite.seconds()) }}">
  {%- for test in suite.tests %}
    <testcase classname="{{ suite.name }}" name="{{ test.name }}" time="{{ "{:.6}"|format(test.seconds) }}">
    {%- if let Some(problem) = test.problem %}
      <{{ problem.element }} type="{{ problem.kind }}" message="{{ problem.summary }}">{{ problem.detail }}</{{ problem.element }}>
    {% endif -%}
    </testcase>
  {%- endfor %}
  {%- if let Some(explanation) = suite.explanation %}
    <system-out>{{ explanation }}</system-out>
  {%- endif %}
  </testsuite>
{%- endfor %}
</testsuites>
