#include <QBuffer>
#include <QFile>
#include <QImage>
#include <QPainter>
#include <QRegularExpression>
#include <QTextStream>
#include <stdexcept>

#include "app/drawing/pages/typesetting.h"
#include "app/drawing/report/report.h"

namespace lonestar {
namespace {

/// The map as a PNG picture in a `data:` address.
QString mapAddress(const Report& report) {
    constexpr double sharpness = 2.5;
    const Drawing map = drawInkMap(report.setup, report.state, 560, 420);
    QImage image((map.rect().size() * sharpness).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(sharpness, sharpness);
    map.paint(painter);
    painter.end();
    QBuffer png;
    image.convertToFormat(QImage::Format_Grayscale8).save(&png, "PNG");
    return "data:image/png;base64," + png.data().toBase64();
}

QString element(const QString& tag, const QString& text, const QString& kind = {}) {
    if (text.isEmpty()) return {};
    const QString attribute = kind.isEmpty() ? QString() : " class=\"" + kind + '"';
    return '<' + tag + attribute + '>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

/// Text on one line, with a backslash before whatever Markdown would read as markup.
QString markdownText(const QString& text) {
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|#&~$]|^[-+=]))");
    static const QRegularExpression listNumber(R"(^(\d+)([.)]))");
    return text.simplified().replace(markup, R"(\\1)").replace(listNumber, R"(\1\\2)");
}

}  // namespace

QByteArray htmlOf(const Report& report) {
    QFile style(":/art/paper/newspaper.css");
    if (!style.open(QIODevice::ReadOnly)) throw std::logic_error("The report's style is not built in.");
    QString html;
    QTextStream out(&html);
    out << "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        << "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        << element("title", report.title + ": " + report.headline) << "<style>\n"
        << style.readAll() << "</style>\n</head>\n<body>\n<main>\n<header>\n"
        << element("p", report.masthead, "masthead") << "<div class=\"dateline\">\n"
        << element("span", report.edition) << element("b", report.title) << element("span", report.rules) << "</div>\n"
        << element("h1", report.headline) << element("p", report.standfirst, "standfirst") << "</header>\n"
        << "<div class=\"front\">\n<figure>\n<img alt=\"" << report.mapCaption.toHtmlEscaped() << "\" src=\""
        << mapAddress(report) << "\">\n"
        << element("figcaption", report.mapCaption) << "</figure>\n<aside>\n";
    for (const QString& paragraph : report.background) out << element("p", paragraph, "lead");
    for (const Honour& honour : report.honours) {
        out << "<p class=\"honour\">" << element("small", honour.title) << element("b", honour.names)
            << element("i", honour.feat) << "</p>\n";
    }
    out << "</aside>\n</div>\n" << element("h2", report.castTitle);
    out << "<div class=\"cast\"><table>\n";
    for (const QStringList& row : report.cast) {
        const QString tag = &row == report.cast.data() ? "th" : "td";
        out << "<tr>";
        for (const QString& cell : row) out << '<' << tag << '>' << cell.toHtmlEscaped() << "</" << tag << '>';
        out << "</tr>\n";
    }
    out << "</table></div>\n";
    for (const RoundStory& round : report.rounds) {
        out << "<section>\n<h2>" << element("small", round.title) << round.headline.toHtmlEscaped()
            << "</h2>\n<div class=\"story\">\n";
        for (const QString& paragraph : round.paragraphs) out << element("p", paragraph);
        out << "</div>\n</section>\n";
    }
    out << element("footer", report.credit) << "</main>\n</body>\n</html>\n";
    return html.toUtf8();
}

QByteArray markdownOf(const Report& report) {
    QString markdown;
    QTextStream out(&markdown);
    const auto write = [&](const char* before, const QString& text, const char* after = "") {
        out << before << markdownText(text) << after << "\n\n";
    };
    write("# ", report.masthead);
    write("*", QStringList{report.edition, report.title, report.rules}.join(" · "), "*");
    write("## ", report.headline);
    write("**", report.standfirst, "**");
    for (const QString& paragraph : report.background) write("", paragraph);
    write("![", report.mapCaption, "][map]");
    write("## ", report.castTitle);
    for (const QStringList& row : report.cast) {
        for (const QString& cell : row) out << "| " << markdownText(cell) << ' ';
        out << "|\n";
        if (&row == report.cast.data()) out << QString("|---").repeated(row.size()) << "|\n";
    }
    out << '\n';
    for (const Honour& honour : report.honours)
        write("- ", QString("%1: %2 (%3)").arg(honour.title, honour.names, honour.feat));
    for (const RoundStory& round : report.rounds) {
        write("## ", round.headline.isEmpty() ? round.title : round.title + ": " + round.headline);
        for (const QString& paragraph : round.paragraphs) write("", paragraph);
    }
    write("---\n\n", report.credit);
    out << "[map]: " << mapAddress(report) << '\n';
    return markdown.toUtf8();
}

}  // namespace lonestar
