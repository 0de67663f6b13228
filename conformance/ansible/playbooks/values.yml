# Passes under ansible-playbook once packs/probe.cpp is exported as lab.probe. The vault's password
# is "pw".
- hosts: localhost
  gather_facts: false
  vars:
    name_of: "Zoë 東京 😀"
    greeting: "hello {{ name_of }}"
    vaulted: &vaulted !vault |
      $ANSIBLE_VAULT;1.1;AES256
      61643937323736393161313033393064313531316637656436343836343737666266383366323237
      6530313437326365326334363663383363396331386533360a303237313835343038316539363732
      35303132373865353136346532363032316435313435353535306461656336636332306134303961
      3334326437313937640a633730633939346663663061396134613861376339656434356364363634
      3364
    nested: {words: ["{{ greeting }}", *vaulted], 1: null}
    day: 2024-02-29
    moment: 2024-02-29T12:30:45.000006+02:00
    mixed: [true, 1.5, -340282366920938463463374607431768211456, 2024-02-29, {a: [x]}]
    unsafe_text: !unsafe "{{ 1 + 1 }}"
  tasks:
    - name: Values cross both ways
      assert:
        quiet: true
        that:
          - >-
            nested | lab.probe.show == "{'words': ['hello Zoë 東京 😀', 'sécret'], 1: None}"
          - nested | lab.probe.rebuild == nested
          - vaulted | lab.probe.show == "'sécret'"
          - vaulted is lab.probe.text
          - ([day, 'a'] | select('lab.probe.text') | map('lab.probe.show') | list) == ["'a'"]
          - day | lab.probe.show == 'datetime.date(2024, 2, 29)'
          - (moment | lab.probe.rebuild).isoformat() == '2024-02-29T12:30:45.000006+02:00'
          - (moment - moment.replace(day=1)) | lab.probe.rebuild | string == '28 days, 0:00:00'
          - mixed | lab.probe.rebuild == mixed
          - (1, 2) | lab.probe.show == '(1, 2)'
          - range(3) | lab.probe.show == 'range(0, 3)'
          - ('<' | safe) | lab.probe.show == "Markup('<')"
          - name_of.encode() | lab.probe.rebuild == name_of.encode()
          - hostvars | lab.probe.pick('localhost') | lab.probe.pick('inventory_hostname') == 'localhost'
          - ([omit] | lab.probe.rebuild | lab.probe.show) == ([omit] | lab.probe.show)

    - name: Undefined values
      assert:
        quiet: true
        that:
          - missing | lab.probe.show | default('skipped') == 'skipped'
          - (missing is lab.probe.text) | default('skipped') == 'skipped'
          - missing | lab.probe.otherwise(fallback=7) == 7
          - ([1, missing] | lab.probe.pick(0)) == 1
          - ([1, missing] | lab.probe.rebuild | default('skipped')) == 'skipped'

    - name: A pack asks Ansible
      vars:
        source: !unsafe "{{ greeting }} {{ n }}{% if true %}\n!{% endif %}"
        vars_file: !unsafe "wanted: '{{ name_of }}'"
        vault_text: |
          $ANSIBLE_VAULT;1.1;AES256
          61643937323736393161313033393064313531316637656436343836343737666266383366323237
          6530313437326365326334363663383363396331386533360a303237313835343038316539363732
          35303132373865353136346532363032316435313435353535306461656336636332306134303961
          3334326437313937640a633730633939346663663061396134613861376339656434356364363634
          3364
      assert:
        quiet: true
        that:
          - ('x' | lab.probe.through('b64encode')) == 'eA=='
          - ('x' | lab.probe.through('lab.probe.display')) == "'x'"
          - query('lab.probe.ask', 'nested', 'words', 0) == [greeting]
          - query('lab.probe.ask', 'hostvars', 'localhost', 'inventory_hostname') == ['localhost']
          - query('lab.probe.ask', 'nested') == [nested]
          - query('lab.probe.ask', 'missing') + query('lab.probe.ask', 'cycler') == []
          - query('lab.probe.ask', 'cycler', service='names') == [false]
          - query('lab.probe.ask', 'greeting', service='names') == [true]
          - query('lab.probe.ask', 'vars', 'name_of', service='lookup') == [name_of]
          - lookup('lab.probe.ask', source, service='render') == greeting ~ ' 2!'
          - lookup('lab.probe.ask', vars_file, service='load') == name_of
          - lookup('lab.probe.ask', 'DEFAULT_FORKS', service='setting').value == 5
          - lookup('lab.probe.ask', 'probe.colour', service='setting').value == 'red'
          - lookup('lab.probe.ask', vault_text, service='decrypt') == 'sécret'.encode() | string

    - name: Keep what a pack returns
      set_fact:
        kept: "{{ '6 * 7' | lab.probe.in_braces }}"
        kept_inside: "<{{ '6 * 7' | lab.probe.in_braces }}>"
        kept_text: "{{ [1] | lab.probe.show }}"
        kept_lookup: "{{ lookup('lab.probe.ask', 'unsafe_text') }}"
        left_out: "{{ omit | lab.probe.rebuild }}"

    - name: It is never rendered or parsed
      assert:
        quiet: true
        that:
          - "'6 * 7' in kept and '6 * 7' in kept_inside and '1 + 1' in kept_lookup"
          - kept_text is string
          - left_out is undefined

    - name: Fail
      debug:
        msg: "{{ 'no good' | lab.probe.refuse | default('hidden') }}"
      register: failure
      ignore_errors: true

    - name: The error names the plugin, once
      assert:
        quiet: true
        that:
          - failure.msg.count("The filter plugin 'lab.probe.refuse' failed") == 1
          - "'failed: no good' in failure.msg"

    - name: Two collections
      assert:
        quiet: true
        that: (item | example_corp.platform.to_cidr | lab.probe.show) == '16'
      vars: {mask: 255.255.0.0}
      with_lab.probe.ask: [mask]

    - name: Only what a pack reads is rendered
      when: ansible_version.minor >= 19  # before that, Ansible renders a whole variable at once
      vars:
        partly: {good: 1, bad: "{{ 1 / 0 }}", lacking: "{{ missing }}"}
      block:
        - assert:
            quiet: true
            that:
              - partly | lab.probe.pick('good') == 1
              - partly | lab.probe.pick('lacking') | default(2) == 2
              - query('lab.probe.ask', 'partly', 'good') == [1]
        - debug:
            msg: "{{ partly | lab.probe.pick('bad') | default(3) }}"
          register: failure
          ignore_errors: true
        - assert:
            quiet: true
            that: "'division by zero' in failure.msg"
