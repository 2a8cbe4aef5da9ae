#include "tests/support/app/paper_samples.h"
#include "tests/support/core/systems.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <QXmlStreamReader>
#include <stdexcept>

namespace lonestar::test {

Scenario marshalAndBandits(int bandits) {
    Scenario scenario;
    scenario.title = "Noon at the depot";
    scenario.sides.resize(2);
    scenario.sides[0].name = "Law";
    scenario.sides[0].control = Control::Human;
    scenario.sides[1].name = "Gang";
    for (int index = 0; index <= bandits; ++index) {
        FigureEntry& figure = scenario.sides[index == 0 ? 0 : 1].figures.emplace_back();
        figure.name = index == 0 ? "Marshal" : "Bandit";
        figure.class_ = index == 0 ? "lawmen" : "outlaws";
        figure.weapons = {"Winchester 44", "Colt 45"};
        const int file = index / 20;
        figure.at = index == 0 ? Point{10, 2} : Point{18.0 + file, 1.0 + index % 20};
    }
    return scenario;
}

void acceptDefaults(Game& game, int clicks) {
    for (; clicks > 0 && game.question(); --clicks) game.answer(Answer(game.question()->preset));
}

QString popplerOutput(const QString& tool, const QStringList& options, const QByteArray& pdf) {
    if (onWindows && QStandardPaths::findExecutable(tool).isEmpty()) skipBecause("Poppler is not installed.");
    QTemporaryFile file;
    if (!file.open()) throw std::runtime_error(file.errorString().toStdString());
    file.write(pdf);
    file.flush();
    QProcess process;
    process.start(tool,
                  options + QStringList{file.fileName()} + (tool == "pdftotext" ? QStringList{"-"} : QStringList{}));
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        throw std::runtime_error(tool.toStdString() + " failed");
    return QString::fromUtf8(process.readAllStandardOutput());
}

QString pdfText(const QByteArray& pdf) { return popplerOutput("pdftotext", {"-raw"}, pdf).simplified(); }

std::vector<PdfWord> pdfWords(const QByteArray& pdf) {
    std::vector<PdfWord> words;
    int page = -1;
    QXmlStreamReader xml(popplerOutput("pdftotext", {"-bbox"}, pdf));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        if (xml.name() == u"page") ++page;
        if (xml.name() != u"word") continue;
        const auto at = [&](const char* name) { return xml.attributes().value(name).toDouble(); };
        const QRectF box(QPointF(at("xMin"), at("yMin")), QPointF(at("xMax"), at("yMax")));
        words.push_back({xml.readElementText(), box, page});
    }
    if (xml.hasError()) throw std::runtime_error(xml.errorString().toStdString());
    return words;
}

QString overprintIn(const std::vector<PdfWord>& words) {
    // A word's box includes the font's empty space above and below the letters.
    const auto inked = [](const QRectF& box) {
        const double margin = std::min(box.width(), box.height()) * 0.2;
        return box.marginsRemoved({margin, box.height() * 0.2, margin, box.height() * 0.2});
    };
    for (auto first = words.begin(); first != words.end(); ++first) {
        for (auto second = first + 1; second != words.end() && second->page == first->page; ++second) {
            if (inked(first->box).intersects(inked(second->box))) {
                return QString("%1 over %2 on page %3")
                    .arg(first->text, second->text, QString::number(first->page + 1));
            }
        }
    }
    return {};
}

std::string outputOf(const QStringList& arguments) {
    QProcess program;
    program.start(LONESTAR_PROGRAM, arguments);
    program.waitForFinished(-1);
    return program.readAllStandardOutput().toStdString();
}

ProgramResult runWithoutDisplay(const QStringList& arguments, const QString& folder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder);
    process.start(LONESTAR_PROGRAM, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardError())};
}

}  // namespace lonestar::test
