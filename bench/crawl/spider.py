"""The peer: a plain Scrapy spider that reads each page's text and follows its links. Usage: spider.py SEED"""

import sys

from scrapy import Request, Spider
from scrapy.crawler import CrawlerProcess


class Plain(Spider):
    name = "plain"
    letters = 0

    def start_requests(self):
        self.seen = {self.seed}
        yield Request(self.seed, dont_filter=True)

    def parse(self, response):
        # One string from lxml is much quicker than a selector for each text node.
        self.letters += len(response.xpath("string(//body)").get())
        for href in response.xpath("//a/@href").getall():
            url = response.urljoin(href).partition("#")[0]
            if url.startswith("http") and url not in self.seen:
                self.seen.add(url)
                yield Request(url, dont_filter=True)


process = CrawlerProcess(
    {
        "CONCURRENT_REQUESTS": 50,
        # Scrapy tells hosts apart by name alone, and these differ by port.
        "CONCURRENT_REQUESTS_PER_DOMAIN": 50,
        "ROBOTSTXT_OBEY": False,
        "COOKIES_ENABLED": False,
        "TELNETCONSOLE_ENABLED": False,
        "LOG_LEVEL": "ERROR",
    }
)
process.crawl(Plain, seed=sys.argv[1])
process.start()
