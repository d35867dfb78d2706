"""The peer: a Scrapy spider that only follows links. Usage: spider.py SEED"""

import sys

from scrapy.crawler import CrawlerProcess
from scrapy.linkextractors import LinkExtractor
from scrapy.spiders import CrawlSpider, Rule


class Follower(CrawlSpider):
    name = "follower"
    rules = [Rule(LinkExtractor())]


process = CrawlerProcess(
    {
        "CONCURRENT_REQUESTS": 16,
        # Scrapy tells hosts apart by name alone, and these differ by port.
        "CONCURRENT_REQUESTS_PER_DOMAIN": 16,
        "ROBOTSTXT_OBEY": True,
        "COOKIES_ENABLED": False,
        "TELNETCONSOLE_ENABLED": False,
        "LOG_LEVEL": "ERROR",
    }
)
process.crawl(Follower, start_urls=[sys.argv[1]])
process.start()
