web_domain: www.example.com
